// What stops a file from being graded until a person has looked.
import { keyOfItem, titleOfItem } from '../assignment/assignment.ts';
import { changesToPart } from '../assignment/editions.ts';
import type { HandIn, Item } from '../assignment/format.ts';
import { isOwn } from '../assignment/ownQuestions.ts';
import type { Decisions } from './format.ts';
import { latest } from './grading.ts';
import type { HandMark } from './handMarks.ts';
import { doubtAbout } from './ownResults.ts';
import { isBlank, type ItemScore } from './score.ts';
import { TOPICS } from './topics.ts';
import type { Setting } from './setting.ts';
import type { Upload } from './uploads.ts';

export const CONCERNS = {
  unmatched: 'Unmatched',
  unreadable: 'Unreadable',
  'wrong-assignment': 'Wrong assignment',
  'wrong-part': 'Wrong part',
  duplicate: 'Duplicate',
  signed: 'Signature does not match',
  'same-id': 'Same student id',
  'own-only': 'Passes only its own cases',
  'timed-out': 'Timed out',
  'unread-answer': 'An answer is not a number',
  changed: 'Changed since you marked it',
  'old-comment': 'Changed since you commented',
  'old-link': 'Made from an earlier link',
  'later-edition': 'Made from a later edition',
  group: 'Confirm the members',
} as const;

export interface Concern {
  readonly kind: keyof typeof CONCERNS;
  readonly text: string;
  /** Only a concern that the instructor can accept has one. */
  readonly id?: string;
  /** The mark that no longer holds. */
  readonly mark?: HandMark;
}

export function isAccepted(
  { copies }: Upload,
  concernId: string | undefined,
  decisions: Decisions,
): boolean {
  return (
    concernId !== undefined &&
    Boolean(latest(copies.map((copy) => decisions[TOPICS.accepted(copy, concernId)]))?.value)
  );
}

/** Null for a readable hand-in for this part. */
export function whyUnusable(
  upload: Upload,
  { grading: { assignment, decisions }, part }: Setting,
): Concern | null {
  const { handIn, problem } = upload.submission;
  if (!handIn) return { kind: 'unreadable', text: problem ?? '' };
  if (handIn.assignment.id !== assignment.id)
    return { kind: 'wrong-assignment', text: `It is for “${handIn.assignment.title}”.` };
  if (handIn.partId === part.id || isAccepted(upload, 'wrong-part', decisions)) return null;
  const title = [...assignment.parts, ...handIn.assignment.parts].find(
    ({ id }) => id === handIn.partId,
  )?.title;
  return {
    kind: 'wrong-part',
    id: 'wrong-part',
    text: `It is for the part “${title ?? handIn.partId}”.`,
  };
}

/** Those that one hand-in raises by itself, and that the instructor has not accepted. */
export function concernsAbout(
  upload: Upload,
  handIn: HandIn,
  scores: readonly ItemScore[],
  lapsed: readonly HandMark[],
  setting: Setting,
): Concern[] {
  const {
    grading: { assignment, decisions },
    part,
    catalogue,
  } = setting;
  const { owners, doubt, mismatch, isChosen } = upload;
  const concerns: Concern[] = [];
  const about = (kind: Concern['kind'], item: Item, text: string): Concern => ({
    kind,
    id: `${kind}:${keyOfItem(item)}`,
    text,
  });

  if (owners.length === 0) concerns.push({ kind: 'unmatched', text: doubt ?? '' });
  else if (!isChosen && (part.isGroup || doubt))
    concerns.push({ kind: 'group', text: doubt ?? '' });
  if (mismatch) concerns.push({ kind: 'signed', id: 'signed', text: mismatch });

  const theirPart = handIn.assignment.parts.find(({ id }) => id === part.id);
  if (handIn.assignment.editedAt > assignment.editedAt) {
    const changes =
      changesToPart(part, theirPart, catalogue).join(' ') || 'This part is the same in it.';
    concerns.push({
      kind: 'later-edition',
      id: 'later-edition',
      text: `Add that edition’s file, to grade with it. ${changes}`,
    });
  }

  for (const mark of lapsed) {
    const { item, points, outOf, madeAt } = mark;
    const text = `You gave ${String(points)}${outOf === undefined ? '' : ` of ${String(outOf)}`} for “${titleOfItem(item, catalogue)}”. ${whatChanged(mark)}.`;
    concerns.push({
      kind: 'changed',
      id: `changed:${keyOfItem(item)}:${String(madeAt)}`,
      text,
      mark,
    });
  }

  for (const { item, result } of scores.filter(({ isByHand }) => !isByHand)) {
    const title = titleOfItem(item, catalogue);
    if (result?.outcome === 'own-only' || result?.outcome === 'timed-out')
      concerns.push(about(result.outcome, item, title));
    const wasSet = theirPart?.items.find((own) => keyOfItem(own) === keyOfItem(item));
    if (
      !wasSet &&
      handIn.assignment.editedAt <= assignment.editedAt &&
      (result?.outcome === 'missing' || isBlank(handIn, item))
    )
      concerns.push(about('old-link', item, `It did not have: ${title}`));
    const ownDoubt = isOwn(item) && result && doubtAbout(item, handIn, result);
    if (ownDoubt === 'old-link')
      concerns.push(about(ownDoubt, item, `It asked this in another way: ${title}`));
    else if (ownDoubt) concerns.push(about(ownDoubt, item, title));
  }
  return concerns.filter(({ id }) => !isAccepted(upload, id, decisions));
}

function whatChanged({ item, outOf, isSameWork }: HandMark): string {
  if (!isSameWork) return 'The student has changed it since';
  if (outOf === undefined) return 'It has changed since';
  return outOf === item.points
    ? 'Your key now marks it differently'
    : `It is now worth ${String(item.points)}`;
}
