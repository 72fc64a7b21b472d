import { copiedLine } from './copies.ts';
import { spoiltIdiom } from './idioms.ts';
import type { Check, Inquiry, TextCheck } from './inquiry.ts';
import type { Slip } from './kinds.ts';
import { wrongResult } from './results.ts';
import { misplaced, skippedItem, STATEMENT_CHECKS } from './statements.ts';
import { firstNaN, VALUE_CHECKS } from './values.ts';

const CHECKS = [...STATEMENT_CHECKS, ...VALUE_CHECKS];

function firstOf<Item>(
  items: readonly Item[],
  find: (item: Item) => ReturnType<Check>,
): Slip | undefined {
  for (const item of items) {
    const slip = find(item);
    if (slip) return slip;
  }
  return undefined;
}

/** The first slip that the code made as it ran. One slip often causes others, so only that one is told. */
export function slipInRun(inquiry: Inquiry): Slip | undefined {
  return firstOf(inquiry.recording.steps, (step) =>
    firstOf(CHECKS, (check) => check(step, inquiry)),
  );
}

/** The weaker signs: the form of the result, the text of the code, and a NaN of no known cause. */
export function slipAfterRun(inquiry: Inquiry): Slip | undefined {
  const { recording } = inquiry;
  const inText = (find: TextCheck) => () =>
    firstOf(recording.nodes, (node) => find(node, recording));
  const searches = [
    inText(misplaced),
    inText(spoiltIdiom),
    wrongResult,
    inText(skippedItem),
    inText(copiedLine),
    firstNaN,
  ];
  return firstOf(searches, (search) => search(inquiry));
}
