// A mark belongs to a student, a part and an item. No file that comes later can remove it.
import type { HandIn, Item } from '../assignment/format.ts';
import type { Decision, Decisions, Result, Submission } from './format.ts';
import { latest } from './grading.ts';
import { TOPICS, workOn } from './topics.ts';

export interface HandMark {
  readonly item: Item;
  readonly points: number;
  /** What the item was worth when it was marked, if that is known. */
  readonly outOf: number | undefined;
  readonly madeAt: number;
  readonly isSameWork: boolean;
  /** False once the work, its points or the key's verdict on it have changed. It then waits for the instructor. */
  readonly holds: boolean;
}

/** `kin` are all the files of the same students, and `replaced` those that this hand-in took the place of. */
export function handMarkOn(
  item: Item,
  handIn: HandIn,
  result: Result | undefined,
  kin: readonly Submission[],
  replaced: readonly Submission[],
  decisions: Decisions,
): HandMark | undefined {
  const markOf = (file: Submission): Decision | undefined => decisions[TOPICS.mark(file, item)];
  const hasSameWork = (file: Submission): boolean =>
    file.handIn !== null &&
    JSON.stringify(workOn(file.handIn, item)) === JSON.stringify(workOn(handIn, item));
  const onSameWork = latest(kin.filter(markOf).filter(hasSameWork).map(markOf));
  const mark = onSameWork ?? latest(replaced.map(markOf));
  if (typeof mark?.value !== 'number') return undefined;
  const { value: points, outOf, madeAt, seen } = mark;
  const isSameWork = mark === onSameWork;
  const isSameVerdict = !seen || seen[0] === result?.outcome;
  const holds = isSameWork && isSameVerdict && outOf === item.points;
  return { item, points, outOf, madeAt, isSameWork, holds };
}
