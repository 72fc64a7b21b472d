// A profile's latest imports, each with its report and what is needed to undo it.
import * as z from 'zod/mini';
import { checksum } from './checksum.ts';
import { EXERCISE_WORK, ID, NO_WORK, TIME, type ExerciseWork } from './format.ts';
import type { Format } from './migrate.ts';
import { keeping, type Profile } from './Profile.ts';
import { SPARE } from './Shelf.ts';
import { exportWork } from './exportWork.ts';
import { importWork, type HasLapsed, type WorkFile } from './workFile.ts';

const MOST_IMPORTS = 5;

const IMPORT = z.object({
  fileName: z.string(),
  importedAt: TIME,
  outcomes: z.record(ID, z.enum(['added', 'updated', 'yours-is-newer', 'same'])),
  /** The exercises whose pass in the file no longer held. */
  lapsed: z.array(ID),
  questionCount: z.number(),
  assignmentCount: z.number(),
  /** The exercises that it changed. */
  exercises: z.record(ID, z.object({ before: EXERCISE_WORK, after: EXERCISE_WORK })),
  /** Its other changes, as stored text. One may hold pictures, so `after` is only a checksum. */
  entries: z.array(
    z.object({ key: z.string(), before: z.nullable(z.string()), after: z.number() }),
  ),
});

export type Import = z.infer<typeof IMPORT>;

const STORED_IMPORTS: Format<Import[]> = { schema: z.array(IMPORT), migrations: [] };

const keyOf = ({ prefix }: Profile): string => `${prefix.slice(0, -1)}${SPARE}imports`;
const isSame = (first: unknown, second: unknown): boolean =>
  JSON.stringify(first) === JSON.stringify(second);

/** The latest comes last. */
export function importsOf(profile: Profile): Import[] {
  return profile.shelf.read(keyOf(profile), STORED_IMPORTS) ?? [];
}

export function forgetImports(profile: Profile): void {
  profile.shelf.remove(keyOf(profile));
}

function saveImports(profile: Profile, imports: Import[]): void {
  if (imports.length === 0) forgetImports(profile);
  else profile.shelf.write(keyOf(profile), STORED_IMPORTS, imports.slice(-MOST_IMPORTS));
}

/** Returns false if the file held nothing new. The import before it can then still be undone. */
export function importUndoably(
  profile: Profile,
  file: WorkFile,
  fileName: string,
  hasLapsed: HasLapsed = () => false,
): boolean {
  // Reading everything first sets damage aside, so that an undo does not take that back.
  const earlierImports = importsOf(profile);
  const exercisesBefore = new Map(Object.entries(exportWork(profile).exercises));
  const textsBefore = otherTexts(profile);
  const outcomes = importWork(profile, file, hasLapsed);

  const exercises = Object.keys(outcomes)
    .map(
      (id) =>
        [id, { before: exercisesBefore.get(id) ?? NO_WORK, after: profile.exercise(id) }] as const,
    )
    .filter(([, { before, after }]) => !isSame(before, after));
  const entries = [...otherTexts(profile)]
    .filter(
      ([key, text]) =>
        !textsBefore.has(key) || checksum(text) !== checksum(textsBefore.get(key) ?? ''),
    )
    .map(([key, text]) => ({ key, before: textsBefore.get(key) ?? null, after: checksum(text) }));
  if (exercises.length + entries.length === 0) return false;

  const lapsed = Object.entries(file.exercises).flatMap(([id, { passing }]) =>
    passing && hasLapsed(id, passing.code) ? id : [],
  );
  saveImports(profile, [
    ...earlierImports,
    {
      ...{ fileName, importedAt: Date.now(), outcomes, lapsed, entries },
      questionCount: Object.keys(file.questions).length,
      assignmentCount: file.assignments?.length ?? 0,
      exercises: Object.fromEntries(exercises),
    },
  ]);
  return true;
}

/** Work done since the import stays. Returns where there is some, as keys such as `exercise/<id>`. */
export function undoLastImport(profile: Profile): string[] {
  const { shelf, prefix } = profile;
  const imports = importsOf(profile);
  const { exercises = {}, entries = [] } = imports.at(-1) ?? {};
  const changedSince: string[] = [];

  for (const [id, { before, after }] of Object.entries(exercises)) {
    const now = profile.exercise(id);
    const undone = isSame(now, after) ? before : undoneExercise(before, after, now);
    if (!isSame([undone.draft, undone.passing], [before.draft, before.passing]))
      changedSince.push(`exercise/${id}`);
    if (isSame(undone, NO_WORK)) shelf.takeBack(profile.keyOf('exercise', id));
    else profile.changeExercise(id, () => ({ mistakes: undefined, ...undone }));
  }
  for (const { key, before, after } of entries) {
    const now = shelf.text(prefix + key);
    if (now === null || now === before) continue;
    if (checksum(now) !== after) changedSince.push(key);
    else if (before === null) shelf.takeBack(prefix + key);
    else shelf.writeText(prefix + key, before);
  }
  saveImports(profile, imports.slice(0, -1));
  return changedSince;
}

/** Each part goes back to what it was, unless it has changed since. */
function undoneExercise(
  before: ExerciseWork,
  after: ExerciseWork,
  now: ExerciseWork,
): ExerciseWork {
  const undone = <Part extends keyof ExerciseWork>(part: Part): ExerciseWork[Part] =>
    isSame(now[part], after[part]) ? before[part] : now[part];
  const [draft, passing] = [undone('draft'), undone('passing')];

  let kept = now.kept
    .filter((version) => !after.kept.some(({ code }) => code === version.code))
    .reduce((list, version) => keeping(list, version, version.reason), before.kept);
  for (const version of [before.draft, before.passing]) {
    if (version?.code !== draft?.code && version?.code !== passing?.code)
      kept = keeping(kept, version, 'replaced');
  }
  const mistakes = now.mistakes?.filter(
    (id) => (before.mistakes ?? []).includes(id) || !after.mistakes?.includes(id),
  );
  const [hintsShown, sawSolution] = [undone('hintsShown'), undone('sawSolution')];
  return { draft, passing, kept, hintsShown, sawSolution, mistakes };
}

/** All that the profile stores but its exercises, by key within the profile. */
function otherTexts(profile: Profile): Map<string, string> {
  const { shelf, prefix } = profile;
  const keys = shelf
    .keys(prefix)
    .filter((key) => !key.startsWith(profile.keyOf('exercise', '')) && !key.includes(SPARE));
  return new Map(
    keys.flatMap((key) => {
      const text = shelf.text(key);
      return text === null ? [] : [[key.slice(prefix.length), text] as const];
    }),
  );
}
