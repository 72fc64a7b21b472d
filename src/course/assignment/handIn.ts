import { NO_WORK } from '../format.ts';
import { formatOf, readJson } from '../readJson.ts';
import { mergeExercise } from '../workFile.ts';
import { isSameStudent, mergeAssigned, type AssignedWork } from './AssignedWork.ts';
import { HAND_IN_FILE, type HandIn, type Part, type Student } from './format.ts';

export const MOST_HAND_IN_BYTES = 10_000_000;

export function makeHandIn({ profile, saved }: AssignedWork, student: Student, part: Part): HandIn {
  const idsOf = (...kinds: string[]): string[] =>
    part.items.filter(({ kind }) => kinds.includes(kind)).map(({ id }) => id);
  const exercises = idsOf('exercise').flatMap((id) => {
    const { passing, draft, mistakes = [] } = profile.exercise(id);
    const partners = part.isGroup ? saved.partnersCode?.[id] : undefined;
    if (partners && !passing && (partners.hasPassed || !draft)) return [[id, partners] as const];
    const version = passing ?? draft;
    return version ? [[id, { ...version, hasPassed: passing !== null, mistakes }] as const] : [];
  });
  const only = (all: Record<string, string>, ids: string[]): Record<string, string> =>
    Object.fromEntries(
      Object.entries(all).filter(([key]) => ids.includes(key.split('/')[0] ?? '')),
    );
  return {
    format: 'picklab-hand-in',
    version: 1,
    partId: part.id,
    student,
    members: part.isGroup ? saved.members.filter(({ name, id }) => (name + id).trim() !== '') : [],
    madeAt: Date.now(),
    seed: profile.id,
    exercises: Object.fromEntries(exercises),
    answers: only(saved.answers, idsOf('question')),
    texts: only(saved.texts, idsOf('written', 'report')),
    snapshots: idsOf('report').length > 0 ? saved.snapshots : [],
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

/** Restores the student's own file, or merges a partner's. Nothing that is here is dropped. */
export function takeInHandIn(work: AssignedWork, handIn: HandIn): void {
  const { student } = work.saved;
  if (student && !isSameStudent(student, handIn.student)) {
    work.change((ours) => mergeAssigned(ours, { ...handIn, partnersCode: handIn.exercises }));
    return;
  }
  for (const [id, { code, savedAt, hasPassed, mistakes }] of Object.entries(handIn.exercises)) {
    const version = { code, savedAt };
    const theirs = { ...NO_WORK, draft: version, passing: hasPassed ? version : null, mistakes };
    work.profile.changeExercise(id, (ours) => mergeExercise(ours, theirs));
  }
  work.change((ours) => mergeAssigned(ours, handIn));
}
