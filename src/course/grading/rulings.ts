// All that an instructor can do to a grade, as decisions to record.
import { keyOfItem, rounded, totalOf } from '../assignment/assignment.ts';
import type { Item, Part } from '../assignment/format.ts';
import { isOwn } from '../assignment/ownQuestions.ts';
import type { Person } from '../lms/roster.ts';
import type { Assessment } from './assess.ts';
import type { Standing } from './standing.ts';
import type { Concern } from './concerns.ts';
import type { Decisions, Submission } from './format.ts';
import type { Ruling } from './grading.ts';
import { grouped } from './grouped.ts';
import type { Paper } from './papers.ts';
import { TOPICS } from './topics.ts';
import type { Upload } from './uploads.ts';

/** Null takes the mark back. */
export function mark({ submission, scores }: Paper, item: Item, points: number | null): Ruling[] {
  const byKey =
    isOwn(item) && scores?.find((score) => keyOfItem(score.item) === keyOfItem(item))?.result;
  return [
    {
      topic: TOPICS.mark(submission, item),
      value: points,
      outOf: item.points,
      ...(byKey && { seen: [byKey.outcome] }),
    },
  ];
}

/** Renews the marks whose work or points have changed. `scales` keeps each one's share of its item. */
export function keepMarks(paper: Paper, { scales }: { scales: boolean }): Ruling[] {
  return paper.concerns.flatMap((concern) => {
    if (!concern.mark) return [];
    const { item, points, outOf } = concern.mark;
    return mark(
      paper,
      item,
      Math.min(item.points, scales && outOf ? rounded((points * item.points) / outOf) : points),
    );
  });
}

function filesOf({ papers }: Standing): string[] {
  return papers.flatMap(({ copies, replaced }) => [...copies, ...replaced].map(({ key }) => key));
}

/** Null takes the override back. */
export function override(part: Part, standing: Standing, points: number | null): Ruling[] {
  const topic = TOPICS.override(part.id, standing.person.key);
  return [{ topic, value: points, outOf: totalOf(part.items), seen: filesOf(standing) }];
}

export function comment(part: Part, standing: Standing, text: string): Ruling[] {
  return [
    { topic: TOPICS.comment(part.id, standing.person.key), value: text, seen: filesOf(standing) },
  ];
}

export function commentToGroup({ submission }: Paper, text: string): Ruling[] {
  return [{ topic: TOPICS.groupComment(submission), value: text }];
}

export function giveTo({ copies, sendings }: Upload, people: readonly Person[]): Ruling[] {
  return copies.map((copy) => ({
    topic: TOPICS.owners(copy),
    value: people.map(({ key }) => key),
    seen: people.map(({ name }) => name),
    senders: sendings.flatMap(({ senders }) => senders.map(({ key }) => key)),
  }));
}

export function setAside({ copies }: Upload): Ruling[] {
  return copies.map((copy) => ({ topic: TOPICS.setAside(copy), value: 'yes' }));
}

export function bringBack({ copies }: Upload): Ruling[] {
  return copies.map((copy) => ({ topic: TOPICS.setAside(copy), value: null }));
}

export function accept({ submission }: Paper, concerns: readonly Concern[]): Ruling[] {
  return concerns.flatMap(({ id }) =>
    id === undefined ? [] : { topic: TOPICS.accepted(submission, id), value: 'yes' },
  );
}

/** The groups that wait only for a yes: the LMS, the names and the ids agree, and nobody is in another group. */
export function clearGroups({ papers }: Assessment): Paper[] {
  const has = ({ concerns }: Paper, kind: Concern['kind']): boolean =>
    concerns.some((concern) => concern.kind === kind);
  return papers.filter(
    (paper) => paper.doubt === null && has(paper, 'group') && !has(paper, 'duplicate'),
  );
}

export function confirmClearGroups(assessment: Assessment): Ruling[] {
  return clearGroups(assessment).flatMap((paper) => giveTo(paper, paper.owners));
}

export interface ReviewDecision {
  readonly text: string;
  readonly path: string;
  readonly undo: readonly Ruling[];
}

/** What the instructor has settled about the part's files, and how to take each back. */
export function reviewDecisions(
  { papers, setAside }: Assessment,
  decisions: Decisions,
): ReviewDecision[] {
  // Those from time 0 came with a migration, and nobody made them.
  const standing = Object.keys(decisions).filter(
    (topic) => decisions[topic]?.value && decisions[topic].madeAt > 0,
  );
  const byFile = grouped(standing, (topic) => [topic.split(' ').slice(0, 2).join(' ')]);
  const entry = (
    { copies, submission }: Upload,
    topicOf: (file: Submission) => string,
    text: string,
  ): ReviewDecision | [] => {
    const topics = copies.flatMap((copy) => byFile.get(topicOf(copy).trim()) ?? []);
    return topics.length > 0
      ? { text, path: submission.path, undo: topics.map((topic) => ({ topic, value: null })) }
      : [];
  };
  return [
    ...setAside.map((upload) => entry(upload, TOPICS.setAside, 'Set aside')),
    ...papers.flatMap((paper) => [
      paper.isChosen
        ? entry(
            paper,
            TOPICS.owners,
            `Given to ${paper.owners.map(({ name }) => name).join(' · ')}`,
          )
        : [],
      entry(paper, (file) => TOPICS.accepted(file, ''), 'Accepted'),
    ]),
  ].flat();
}
