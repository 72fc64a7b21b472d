import type { Assignment } from '../assignment/format.ts';
import { randomId } from '../randomId.ts';
import type { Decision, Decisions, Grading } from './format.ts';

export function startGrading(assignment: Assignment): Grading {
  return {
    format: 'picklab-grading',
    version: 2,
    assignment,
    salt: randomId(),
    startedAt: Date.now(),
    submissions: [],
    decisions: {},
  };
}

/** Ready for all the code to be run again. */
export function withoutResults(grading: Grading): Grading {
  const submissions = grading.submissions.map((submission) => ({
    ...submission,
    results: {},
    regradedAt: Math.max(Date.now(), submission.regradedAt + 1),
  }));
  return { ...grading, submissions };
}

/** A decision that is about to be made. */
export type Ruling = Omit<Decision, 'madeAt'> & { readonly topic: string };

/** Later than all before them, even if some of those came from a clock that runs ahead. */
export function dated(rulings: readonly Ruling[], earlier: Decisions): Decisions {
  const madeAt = Object.values(earlier).reduce(
    (time, each) => Math.max(time, each.madeAt + 1),
    Date.now(),
  );
  return Object.fromEntries(
    rulings.map(({ topic, ...decision }) => [topic, { ...decision, madeAt }]),
  );
}

export function withRulings(grading: Grading, rulings: readonly Ruling[]): Grading {
  return { ...grading, decisions: { ...grading.decisions, ...dated(rulings, grading.decisions) } };
}

/** The one that stands, where several speak of the same thing. A tie falls the same way for everyone. */
export function latest(decisions: readonly (Decision | undefined)[]): Decision | undefined {
  return decisions
    .filter((decision) => decision !== undefined)
    .sort((a, b) => b.madeAt - a.madeAt || compared(JSON.stringify(b), JSON.stringify(a)))[0];
}

/** By code unit, so that no order depends on a computer's language. */
export function compared(first: string, second: string): number {
  return Number(first > second) - Number(first < second);
}
