import { keyOfItem, rounded } from '../assignment/assignment.ts';
import type { HandIn, Item, Part } from '../assignment/format.ts';
import { sectionsOf } from '../assignment/writing.ts';
import type { Result } from './format.ts';

export interface ItemScore {
  readonly item: Item;
  readonly result: Result | undefined;
  /** Null while it waits for a person's mark, or for its run. */
  readonly points: number | null;
  readonly isByHand: boolean;
  /** It is right, but earns nothing under "all or nothing". */
  readonly isForfeit: boolean;
}

/** The rule, as a sentence, if it has cost these scores any points. */
export function forfeitOf(scores: readonly ItemScore[]): string | null {
  if (!scores.some(({ isForfeit }) => isForfeit)) return null;
  const automatic = scores.filter(({ item }) => !('text' in item));
  const right = automatic.filter(
    ({ item, points, isByHand, isForfeit }) =>
      isForfeit || (isByHand && (points ?? 0) >= item.points),
  );
  return `All or nothing: ${String(right.length)} of the ${String(automatic.length)} exercises and questions are right, and they earn their points only if all are.`;
}

export function isBlank(handIn: HandIn, item: Item): boolean {
  if (!('text' in item)) return false;
  const hasText = sectionsOf(item, handIn.texts).some(({ key }) => handIn.texts[key]?.trim());
  return !hasText && !(item.kind === 'report' && handIn.snapshots.length > 0);
}

/** How much of an item's points its part's scoring gives, from 0 to 1. */
export function shareOf(
  { scoring }: Part,
  { isRight, credit, isAllRight }: { isRight: boolean; credit: number; isAllRight: boolean },
): number {
  return { items: Number(isRight), cases: credit, whole: Number(isAllRight) }[scoring];
}

/** `markOf` gives the instructor's own mark for an item, if there is one. */
export function scoreItems(
  part: Part,
  handIn: HandIn,
  results: Readonly<Record<string, Result>>,
  markOf: (item: Item) => number | undefined = () => undefined,
): ItemScore[] {
  const isRight = (item: Item): boolean => {
    const mark = markOf(item);
    return mark === undefined ? results[keyOfItem(item)]?.outcome === 'right' : mark >= item.points;
  };
  const isAllRight = part.items.every((item) => 'text' in item || isRight(item));

  return part.items.map((item) => {
    const [result, mark] = [results[keyOfItem(item)], markOf(item)];
    if (mark !== undefined) return { item, result, points: mark, isByHand: true, isForfeit: false };
    const share =
      result && shareOf(part, { isRight: isRight(item), credit: result.credit, isAllRight });
    const unmarked = isBlank(handIn, item) || item.points === 0 ? 0 : null;
    return {
      item,
      result,
      points: share === undefined ? unmarked : rounded(share * item.points),
      isByHand: false,
      isForfeit: part.scoring === 'whole' && result?.outcome === 'right' && !isAllRight,
    };
  });
}
