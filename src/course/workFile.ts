// A profile's work as one file, out and in. Every later release must still open it.
import * as z from 'zod/mini';
import { AssignedWork, isSameStudent } from './assignment/AssignedWork.ts';
import { ASSIGNED_WORK } from './assignment/format.ts';
import { importAssigned, otherStudentIn } from './assignment/importAssigned.ts';
import {
  EXERCISE_WORK,
  ID,
  QUESTION_WORK,
  TIME,
  type ExerciseWork,
  type QuestionWork,
  type SavedCode,
} from './format.ts';
import type { FileFormat } from './migrate.ts';
import { keeping, type Profile } from './Profile.ts';
import { readJson } from './readJson.ts';

const WORK = z.object({
  format: z.literal('picklab-work'),
  version: z.literal(1),
  name: z.nullable(z.string()),
  exportedAt: TIME,
  exercises: z.record(ID, EXERCISE_WORK),
  questions: z.record(ID, QUESTION_WORK),
  assignments: z.optional(z.array(ASSIGNED_WORK)),
  /** Stored text that could not be read, exactly as it was found. */
  setAside: z.array(z.object({ key: z.string(), text: z.string() })),
});

export type WorkFile = z.infer<typeof WORK>;

const WORK_FILE: FileFormat<WorkFile> = { name: 'picklab-work', schema: WORK, migrations: [] };

/** A browser stores about 5 MB, so no export comes near this. */
export const MOST_FILE_BYTES = 20_000_000;

/** Throws an error that names what is wrong with the file. */
export function readWorkFile(text: string): WorkFile {
  const file = readJson(
    text,
    WORK_FILE,
    'This is not a file of Picklab work. Choose one that “Download” made.',
  );
  return file.name?.trim() === '' ? { ...file, name: null } : file;
}

/** A guest's file is only a guest's, and two people of one name differ by their student ids. */
export function isWorkOf(profile: Profile, file: WorkFile): boolean {
  const ours = AssignedWork.all(profile).flatMap(({ saved }) => saved.student ?? []);
  const theirs = (file.assignments ?? []).flatMap(({ student }) => student ?? []);
  const sharesId = ours.some((one) => theirs.some((other) => isSameStudent(one, other)));
  return file.name === profile.name && (sharesId || ours.length === 0 || theirs.length === 0);
}

/** What an import did to an exercise's draft. Whichever draft gave way is kept beside the other. */
export type ImportOutcome = 'added' | 'updated' | 'yours-is-newer' | 'same';

/** Whether this code, which once passed this exercise, is known to fail it now. */
export type HasLapsed = (exerciseId: string, code: string) => boolean;

export function importWork(
  profile: Profile,
  file: WorkFile,
  hasLapsed: HasLapsed = () => false,
): Record<string, ImportOutcome> {
  const ownCode = otherStudentIn(file, profile) ? {} : file.exercises;
  const outcomes = Object.entries(ownCode).map(([id, theirs]) => {
    const outcome = outcomeOf(profile.exercise(id).draft, theirs.draft);
    profile.changeExercise(id, (ours) =>
      mergeExercise(ours, theirs, (code) => hasLapsed(id, code)),
    );
    return [id, outcome] as const;
  });
  for (const [id, theirs] of Object.entries(file.questions)) {
    profile.changeQuestion(id, (ours) => (ours ? mergeQuestion(ours, theirs) : theirs));
  }
  importAssigned(profile, file);

  const known = profile.shelf.unreadable(profile.prefix).map(({ text }) => text);
  for (const { text } of file.setAside) {
    if (known.includes(text)) continue;
    known.push(text);
    profile.shelf.writeText(profile.shelf.setAsideKey(`${profile.prefix}import`), text);
  }
  return Object.fromEntries(outcomes);
}

function outcomeOf(ours: SavedCode | null, theirs: SavedCode | null): ImportOutcome {
  if (!theirs || theirs.code === ours?.code) return 'same';
  if (!ours) return 'added';
  return theirs.savedAt > ours.savedAt ? 'updated' : 'yours-is-newer';
}

export function mergeExercise(
  ours: ExerciseWork,
  theirs: ExerciseWork,
  hasLapsed: (code: string) => boolean = () => false,
): ExerciseWork {
  const newer = (here: SavedCode | null, there: SavedCode | null): SavedCode | null =>
    there && (!here || there.savedAt > here.savedAt) ? there : here;
  const draft = newer(ours.draft, theirs.draft);
  // A pass that no longer holds never displaces one that does.
  const holding = ({ passing }: ExerciseWork): SavedCode | null =>
    passing && !hasLapsed(passing.code) ? passing : null;
  const passing = newer(holding(ours), holding(theirs)) ?? newer(ours.passing, theirs.passing);

  // Clocks differ from one computer to the next, so "older" is only a guess. Drop nothing.
  let kept = theirs.kept.reduce(
    (list, version) => keeping(list, version, version.reason),
    ours.kept,
  );
  for (const version of [ours.draft, theirs.draft, ours.passing, theirs.passing]) {
    if (version?.code !== draft?.code && version?.code !== passing?.code)
      kept = keeping(kept, version, 'import');
  }
  const mistakes = [...new Set([ours.mistakes ?? [], theirs.mistakes ?? []].flat())];
  return {
    draft,
    passing,
    kept,
    hintsShown: Math.max(ours.hintsShown, theirs.hintsShown),
    sawSolution: ours.sawSolution || theirs.sawSolution,
    ...(mistakes.length > 0 && { mistakes }),
  };
}

function mergeQuestion(ours: QuestionWork, theirs: QuestionWork): QuestionWork {
  return {
    ...(theirs.savedAt > ours.savedAt ? theirs : ours),
    solvedAt: ours.solvedAt ?? theirs.solvedAt,
  };
}
