// What an instructor can decide. These keys are stored, so a change to one needs a migration.
import { Random } from '../../exercise/random.ts';
import { keyOfItem } from '../assignment/assignment.ts';
import type { HandIn, Item, Student } from '../assignment/format.ts';
import { nameKey, normalisedId } from '../assignment/studentId.ts';
import { lmsLabelOf, originsOf } from '../lms/fileName.ts';
import type { Submission } from './format.ts';

type File = Pick<Submission, 'key'>;

/** Each is a kind, then a file or a part, then details. No piece holds a space. */
export const TOPICS = {
  /** The keys of the people who get its grade. */
  owners: ({ key }: File) => `owners ${key}`,
  setAside: ({ key }: File) => `aside ${key}`,
  /** One concern at a time, so that accepting it cannot hide the next. */
  accepted: ({ key }: File, concernId: string) => `accepted ${key} ${concernId}`,
  /** Kept with the work that was read. It follows the student to each file in which that item is the same. */
  mark: ({ key }: File, item: Item) => `mark ${key} ${keyOfItem(item)}`,
  /** It follows the group to its later files. */
  groupComment: ({ key }: File) => `group-comment ${key}`,
  comment: (partId: string, personKey: string) => `comment ${partId} ${personKey}`,
  override: (partId: string, personKey: string) => `total ${partId} ${personKey}`,
  /** How the part goes back to the LMS. */
  setting: (partId: string, name: string) => `setting ${partId} ${unspaced(name)}`,
};

function unspaced(text: string): string {
  return text.replace(/\s/g, '+');
}

export function fingerprint(text: string): string {
  const random = new Random(text);
  return random.between(0, 2 ** 32 - 1, 1).toString(36) + text.length.toString(36);
}

/** The same whether the zip has folders or not, and whatever a loose hand-in is renamed to. */
export function fileKey(
  partId: string,
  { path, handIn }: Pick<Submission, 'path' | 'handIn'>,
): string {
  const [origin] = originsOf(path);
  const label =
    origin?.lms === 'moodle'
      ? `moodle:${origin.number ?? origin.name}`
      : origin
        ? lmsLabelOf(path)
        : 'loose';
  const contents = handIn
    ? JSON.stringify(handIn)
    : path.replace(/.*([/\\]|_assignsubmission_[a-z]+_)/s, '');
  return unspaced(`${partId}/${label}/${fingerprint(contents)}`);
}

/** Equal for files that hold the same hand-in. */
export function contentsKey({ key, handIn }: Submission): string {
  return handIn ? [key.replace(/.*\//, ''), handIn.madeAt, handIn.student.id].join() : key;
}

/** For someone who is known only by what they typed. Two names with one id are two people. */
export function typedKey({ id, name }: Student): string {
  return unspaced(`typed:${normalisedId(id)}:${nameKey(name)}`);
}

/** With no roster: whoever signed a group's file from this sender. Version 1 knew them in no other way. */
export function signerKey(senderKey: string): string {
  return `signer:${senderKey}`;
}

/** What was handed in for one item. */
export function workOn(handIn: HandIn, { kind, id }: Item): unknown {
  const texts = Object.entries(handIn.texts)
    .filter(([key]) => key.startsWith(`${id}/`))
    .sort();
  return {
    exercise: handIn.exercises[id]?.code,
    question: handIn.answers[id],
    choice: handIn.answers[id],
    number: handIn.answers[id],
    written: texts,
    report: [texts, handIn.snapshots.map((snapshot) => snapshot.id + snapshot.caption)],
  }[kind];
}

/** A fingerprint of what was handed in for one item, and of what it is worth. */
export function basisOf(handIn: HandIn, item: Item): string {
  return fingerprint(JSON.stringify([item.points, workOn(handIn, item)]));
}
