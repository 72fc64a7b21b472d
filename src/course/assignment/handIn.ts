import type { ExerciseWork } from '../format.ts';
import { formatOf, readJson } from '../readJson.ts';
import type { AssignedWork } from './AssignedWork.ts';
import { HAND_IN_FILE, type HandedCode, type HandIn, type Part, type Student } from './format.ts';

export const MOST_HAND_IN_BYTES = 10_000_000;

/** The last code that passed, or else the draft. */
export function codeToHandIn({ passing, draft, mistakes = [] }: ExerciseWork): HandedCode | null {
  const version = passing ?? draft;
  if (!version) return null;
  return { code: version.code, savedAt: version.savedAt, hasPassed: passing !== null, mistakes };
}

export function makeHandIn(
  { profile, saved }: Pick<AssignedWork, 'profile' | 'saved'>,
  student: Student,
  part: Part,
): HandIn {
  const idsOf = (...kinds: string[]): string[] =>
    part.items.filter(({ kind }) => kinds.includes(kind)).map(({ id }) => id);
  const exercises = idsOf('exercise').flatMap((id) => {
    const own = codeToHandIn(profile.exercise(id));
    const partners = part.isGroup ? saved.partnersCode?.[id] : undefined;
    const code = !own || (partners?.hasPassed && !own.hasPassed) ? partners : own;
    return code ? [[id, code] as const] : [];
  });
  const only = (all: Record<string, string>, ids: string[]): Record<string, string> =>
    Object.fromEntries(
      Object.entries(all).filter(([key]) => ids.includes(key.split('/')[0] ?? '')),
    );
  const earlierWords = only(saved.earlierWords ?? {}, idsOf('choice', 'number'));
  return {
    format: 'picklab-hand-in',
    version: saved.assignment.version,
    partId: part.id,
    student,
    members: part.isGroup ? saved.members.filter(({ name, id }) => (name + id).trim() !== '') : [],
    madeAt: Date.now(),
    seed: profile.id,
    exercises: Object.fromEntries(exercises),
    answers: only(saved.answers, idsOf('question', 'choice', 'number')),
    texts: only(saved.texts, idsOf('written', 'report')),
    snapshots: idsOf('report').length > 0 ? saved.snapshots : [],
    ...(Object.keys(earlierWords).length > 0 && { earlierWords }),
    assignment: saved.assignment,
  };
}

const OTHER_FILES = new Map([
  ['picklab-work', 'This is a download of all saved work, not a hand-in.'],
  ['picklab-assignment', 'This is an assignment, not a hand-in.'],
]);

export function readHandIn(text: string): HandIn {
  const isZip = text.startsWith('PK');
  try {
    return readJson(
      text,
      HAND_IN_FILE,
      isZip
        ? 'This is a zip or an office document, not a hand-in.'
        : 'This is not a Picklab hand-in.',
    );
  } catch (error) {
    const other = OTHER_FILES.get(formatOf(text) ?? '');
    throw other ? new Error(other) : error;
  }
}

/** By the file's own copy of the assignment, which is the edition that made it. */
export function isForGroup({ assignment, partId }: HandIn): boolean {
  return assignment.parts.find(({ id }) => id === partId)?.isGroup ?? true;
}
