// Two gradings of one assignment become one. Both assistants end with the same, whoever merges.
import type { Decisions, Grading, Submission } from './format.ts';
import { compared, latest } from './grading.ts';

export function mergeGradings(ours: Grading, theirs: Grading): Grading {
  if (ours.assignment.id !== theirs.assignment.id)
    throw new Error(`That is the grading of another assignment, “${theirs.assignment.title}”.`);
  const isOursFirst = (ours.startedAt - theirs.startedAt || compared(ours.salt, theirs.salt)) <= 0;
  const [first, second] = isOursFirst ? [ours, theirs] : [theirs, ours];
  return {
    ...first,
    assignment:
      second.assignment.editedAt > first.assignment.editedAt ? second.assignment : first.assignment,
    submissions: mergeSubmissions(first.submissions, second.submissions),
    decisions: mergeDecisions(ours.decisions, theirs.decisions),
  };
}

/** No result is dropped, so merging never runs finished work again. Of two, the later regrade stands. */
export function mergeSubmissions(
  first: readonly Submission[],
  second: readonly Submission[],
): Submission[] {
  const byKey = new Map(first.map((submission) => [submission.key, submission]));
  for (const other of second) {
    const known = byKey.get(other.key) ?? other;
    const [kept, rest] = other.regradedAt > known.regradedAt ? [other, known] : [known, other];
    byKey.set(other.key, {
      ...kept,
      path: known.path < other.path ? known.path : other.path,
      batches: [...new Set([...known.batches, ...other.batches])].sort(),
      results: { ...rest.results, ...kept.results },
    });
  }
  return [...byKey.values()].sort((a, b) => compared(a.key, b.key));
}

export function mergeDecisions(ours: Decisions, theirs: Decisions): Decisions {
  const merged = Object.entries(theirs).map(
    ([topic, other]) => [topic, latest([ours[topic], other]) ?? other] as const,
  );
  return { ...ours, ...Object.fromEntries(merged) };
}
