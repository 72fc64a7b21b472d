// What an instructor can decide. These keys are stored, so they must never change.
import { Random } from '../../exercise/random.ts';
import { keyOfItem } from '../assignment/assignment.ts';
import type { HandIn, Item } from '../assignment/format.ts';
import { normalisedId } from '../assignment/studentId.ts';
import { originOf } from '../lms/fileName.ts';
import type { Submission } from './format.ts';

export function fingerprint(text: string): string {
  const random = new Random(text);
  return random.between(0, 2 ** 32 - 1, 1).toString(36) + text.length.toString(36);
}

/** The LMS's number if the file has one, or else the id typed in it. */
export function senderOf({ path, handIn }: Pick<Submission, 'path' | 'handIn'>): string {
  const origin = originOf(path);
  if (origin) return `${origin.lms}:${origin.number}`;
  return handIn ? typedKey(handIn.student.id) : `file:${path}`;
}

export function typedKey(studentId: string): string {
  return `typed:${normalisedId(studentId)}`;
}

export const TOPICS = {
  /** The keys of the people who get its grade. */
  owners: ({ key }: Submission) => `owners ${key}`,
  /** `accept` lets its marks stand as they are. `ignore` sets it aside. */
  status: ({ key }: Submission) => `status ${key}`,
  /** By sender, so that a mark outlasts a new file in which that item is the same. */
  mark: (submission: Submission, item: Item) =>
    `mark ${submission.partId} ${senderOf(submission)} ${keyOfItem(item)}`,
  comment: (partId: string, personKey: string) => `comment ${partId} ${personKey}`,
  total: (partId: string, personKey: string) => `total ${partId} ${personKey}`,
};

/** A fingerprint of what was handed in for one item, and of what it is worth. */
export function basisOf(handIn: HandIn, { kind, id, points }: Item): string {
  const texts = Object.entries(handIn.texts)
    .filter(([key]) => key.startsWith(`${id}/`))
    .sort();
  const work = {
    exercise: handIn.exercises[id]?.code,
    question: handIn.answers[id],
    written: texts,
    report: [texts, handIn.snapshots.map((snapshot) => snapshot.id + snapshot.caption)],
  };
  return fingerprint(JSON.stringify([points, work[kind]]));
}
