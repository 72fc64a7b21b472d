import type { Catalogue } from '../../exercise/catalogue.ts';
import { checkItemsExist } from '../assignment/assignment.ts';
import type { Assignment } from '../assignment/format.ts';
import { randomId } from '../randomId.ts';
import { readJson } from '../readJson.ts';
import type { Assessment } from './assess.ts';
import type { Paper } from './papers.ts';
import { GRADING, type Decision, type Grading, type Submission } from './format.ts';
import { TOPICS } from './topics.ts';

export function startGrading(assignment: Assignment): Grading {
  return {
    format: 'picklab-grading',
    version: 1,
    assignment,
    salt: randomId(),
    startedAt: Date.now(),
    submissions: [],
    decisions: {},
  };
}

export function readGrading(text: string, catalogue: Catalogue): Grading {
  const grading = readJson(
    text,
    { name: 'picklab-grading', schema: GRADING, migrations: [] },
    'This is not a file of Picklab grading.',
  );
  checkItemsExist(grading.assignment, catalogue);
  return grading;
}

export function withoutResults(submissions: readonly Submission[]): Submission[] {
  return submissions.map((submission) => ({ ...submission, results: {} }));
}

export interface Conflict {
  readonly topic: string;
  readonly kept: Decision['value'];
  readonly dropped: Decision['value'];
}

/** Where both decided, the later decision wins. */
export function mergeDecisions(
  ours: Grading['decisions'],
  theirs: Grading['decisions'],
): { decisions: Grading['decisions']; conflicts: Conflict[] } {
  const decisions = new Map(Object.entries(ours));
  const conflicts: Conflict[] = [];
  for (const [topic, other] of Object.entries(theirs)) {
    const own = decisions.get(topic) ?? other;
    const [values, otherValues] = [JSON.stringify(own.value), JSON.stringify(other.value)];
    const isOursKept =
      own.madeAt === other.madeAt ? values >= otherValues : own.madeAt > other.madeAt;
    const [kept, dropped] = isOursKept ? [own, other] : [other, own];
    decisions.set(topic, kept);
    if (values !== otherValues) conflicts.push({ topic, kept: kept.value, dropped: dropped.value });
  }
  return { decisions: Object.fromEntries(decisions), conflicts };
}

/** Both assistants end with the same, whoever merges. Results from the other salt are dropped, to be run again. */
export function mergeGradings(
  ours: Grading,
  theirs: Grading,
): { grading: Grading; conflicts: Conflict[] } {
  if (ours.assignment.id !== theirs.assignment.id) {
    throw new Error(`That is the grading of another assignment, “${theirs.assignment.title}”.`);
  }
  const [first, second] = [ours, theirs].sort(
    (a, b) => a.startedAt - b.startedAt || a.salt.localeCompare(b.salt),
  ) as [Grading, Grading];
  const submissions = new Map<string, Submission>();
  for (const submission of [
    ...(first.salt === second.salt ? second.submissions : withoutResults(second.submissions)),
    ...first.submissions,
  ]) {
    // The earlier time, or an assistant who added an old zip late would undo the newer one.
    const addedAt = Math.min(
      submission.addedAt,
      submissions.get(submission.key)?.addedAt ?? Infinity,
    );
    submissions.set(submission.key, { ...submission, addedAt });
  }
  const { decisions, conflicts } = mergeDecisions(ours.decisions, theirs.decisions);
  const assignment =
    second.assignment.editedAt > first.assignment.editedAt ? second.assignment : first.assignment;
  return {
    grading: { ...first, assignment, decisions, submissions: [...submissions.values()] },
    conflicts,
  };
}

export function decide(
  { decisions }: Grading,
  topic: string,
  value: Decision['value'],
  basis?: string,
): void {
  // Later than the one that it replaces, even if that came from a clock that runs ahead.
  const madeAt = Math.max(Date.now(), (decisions[topic]?.madeAt ?? 0) + 1);
  decisions[topic] = { value, madeAt, ...(basis !== undefined && { basis }) };
}

/** The groups that wait only for a yes: the sender and every member are in the roster, and in no other group. */
export function clearGroups({ papers }: Assessment): Paper[] {
  return papers.filter(
    ({ concerns, doubt }) =>
      !doubt &&
      concerns.some(({ kind }) => kind === 'group') &&
      !concerns.some(({ kind }) => kind === 'duplicate'),
  );
}

export function confirmClearGroups(grading: Grading, assessment: Assessment): void {
  for (const { submission, owners } of clearGroups(assessment)) {
    decide(
      grading,
      TOPICS.owners(submission),
      owners.map(({ key }) => key),
    );
  }
}
