// Opening a hand-in: the student's own restores their work, and a partner's merges with it.
import { NO_WORK } from '../format.ts';
import { mergeExercise } from '../workFile.ts';
import { isSameStudent, type AssignedWork } from './AssignedWork.ts';
import type { HandIn, SavedAssignment } from './format.ts';
import { isForGroup } from './handIn.ts';
import { mergeAssigned, type FiledWork } from './mergeAssigned.ts';
import { PRINT_OF, printsOf, seeing } from './seen.ts';
import { withSigner } from './whose.ts';

/** A group's file does not say who wrote which code, so none of its code is anyone's own. */
function ownCodeIn(handIn: HandIn): HandIn['exercises'] {
  return isForGroup(handIn) ? {} : handIn.exercises;
}

function filedWork(handIn: HandIn): FiledWork {
  return { ...handIn, partnersCode: isForGroup(handIn) ? handIn.exercises : {} };
}

function printsOfHandIn(handIn: HandIn): string[] {
  const code = Object.entries(ownCodeIn(handIn)).map(([id, code]) => PRINT_OF.code(id, code));
  return [...printsOf(handIn), PRINT_OF.member(handIn.student), ...code];
}

/** Call it on a download: the file may come back, by itself or inside a partner's. */
export function rememberHandIn(work: AssignedWork, handIn: HandIn): void {
  work.change((saved) => ({ seen: seeing(saved, printsOfHandIn(handIn)) }));
}

/** Drops nothing that is here, and brings back nothing that was edited away. Says if it brought anything. */
export function takeInHandIn(work: AssignedWork, handIn: HandIn): boolean {
  const { profile, saved } = work;
  const isOwn = !saved.student || isSameStudent(saved.student, handIn.student);
  if (!isOwn && !isForGroup(handIn))
    throw new Error('It is another student’s individual part, so it cannot be merged.');

  const unseen = Object.entries(ownCodeIn(handIn)).filter(
    ([id, code]) => !saved.seen?.includes(PRINT_OF.code(id, code)),
  );
  for (const [id, { code, savedAt, hasPassed, mistakes }] of unseen) {
    const version = { code, savedAt };
    const theirs = { ...NO_WORK, draft: version, passing: hasPassed ? version : null, mistakes };
    profile.changeExercise(id, (ours) => mergeExercise(ours, theirs));
  }
  const merged = mergeAssigned(saved, filedWork(handIn));
  work.change(() => ({
    ...(unseen.length > 0 ? withSigner(merged, handIn.student) : merged),
    seen: seeing(merged, isOwn ? printsOfHandIn(handIn) : []),
  }));
  return unseen.length > 0 || differ(saved, merged) || hasNewGroupCode(work, saved);
}

/** Whether the file holds something that was here once, and has since been changed or removed. */
export function holdsRemoved({ profile, saved }: AssignedWork, handIn: HandIn): boolean {
  const lacksCode = Object.entries(ownCodeIn(handIn)).some(([id, { code }]) => {
    const { draft, passing, kept } = profile.exercise(id);
    return ![draft, passing, ...kept].some((version) => version?.code === code);
  });
  return lacksCode || differ(saved, mergeAssigned({ ...saved, seen: [] }, filedWork(handIn)));
}

/** Takes the file in as if for the first time, for someone who removed too much. */
export function bringBack(work: AssignedWork, handIn: HandIn): void {
  const prints = new Set(printsOfHandIn(handIn));
  work.change(({ seen = [] }) => ({ seen: seen.filter((print) => !prints.has(print)) }));
  takeInHandIn(work, handIn);
}

function differ(first: SavedAssignment, second: SavedAssignment): boolean {
  return (['members', 'answers', 'texts', 'snapshots'] as const).some(
    (field) => JSON.stringify(first[field]) !== JSON.stringify(second[field]),
  );
}

function hasNewGroupCode({ profile, saved }: AssignedWork, before: SavedAssignment): boolean {
  return Object.entries(saved.partnersCode ?? {}).some(([id, { code }]) => {
    const { draft, passing } = profile.exercise(id);
    return ![before.partnersCode?.[id], draft, passing].some((known) => known?.code === code);
  });
}
