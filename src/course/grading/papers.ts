// The files that count for a part, each with its students, its scores, and what needs a person's eye.
import type { Catalogue } from '../../exercise/catalogue.ts';
import { keyOfItem, titleOfItem } from '../assignment/assignment.ts';
import type { HandIn, Item, Part } from '../assignment/format.ts';
import type { Roster } from '../lms/roster.ts';
import type { Decision, Grading, Submission } from './format.ts';
import { Directory, identifyAlone, type Identity } from './identify.ts';
import { isBlank, scoreItems, type ItemScore } from './score.ts';
import { basisOf, senderOf, TOPICS } from './topics.ts';

export const CONCERNS = {
  unmatched: 'Unmatched',
  unreadable: 'Unreadable',
  'wrong-assignment': 'Wrong assignment',
  'wrong-part': 'Wrong part',
  duplicate: 'Duplicate',
  'same-id': 'Same student id',
  'own-only': 'Passes only its own cases',
  'timed-out': 'Timed out',
  changed: 'Changed since you marked it',
  'old-link': 'Made from an earlier link',
  group: 'Confirm the members',
} as const;

export interface Concern {
  readonly kind: keyof typeof CONCERNS;
  readonly text: string;
}

interface Owned extends Identity {
  readonly submission: Submission;
  /** The instructor chose or confirmed its students. */
  readonly isChosen: boolean;
}

export interface Paper extends Owned {
  /** Null unless it is a readable hand-in for this part. */
  readonly scores: readonly ItemScore[] | null;
  /** The instructor has let its marks stand as they are. */
  readonly isAccepted: boolean;
  readonly concerns: Concern[];
}

export interface Setting {
  readonly grading: Grading;
  readonly part: Part;
  readonly roster: Roster | null;
  readonly catalogue: Catalogue;
}

export function currentPapers(submissions: readonly Submission[], setting: Setting): Paper[] {
  const { grading, part, roster } = setting;
  const directory = roster && new Directory(roster);
  const all = submissions.map((submission): Owned => {
    const found = directory?.identify(submission, part) ?? identifyAlone(submission, part);
    const keys = grading.decisions[TOPICS.owners(submission)]?.value;
    const owners = Array.isArray(keys)
      ? (roster?.people ?? found.owners).filter(({ key }) => keys.includes(key))
      : [];
    // Keys that were chosen under another roster, or with none, no longer hold.
    const isChosen = Array.isArray(keys) && keys.length > 0 && owners.length === keys.length;
    return { ...(isChosen ? { owners, doubt: null } : found), submission, isChosen };
  });

  const keysOf = ({ submission, owners }: Owned): string[] => [
    `sent by ${senderOf(submission)}`,
    ...owners.map(({ key }) => key),
  ];
  const byKey = grouped(all, keysOf);
  return all.flatMap((file) => {
    const related = [...new Set(keysOf(file).flatMap((key) => byKey.get(key) ?? []))];
    if (related.some((other) => replaces(other, file))) return [];
    return paperOf(
      file,
      related.filter((other) => replaces(file, other)),
      setting,
    );
  });
}

export function grouped<Thing>(
  things: readonly Thing[],
  keysOf: (thing: Thing) => string[],
): Map<string, Thing[]> {
  const groups = new Map<string, Thing[]>();
  for (const thing of things)
    for (const key of new Set(keysOf(thing))) groups.set(key, [...(groups.get(key) ?? []), thing]);
  return groups;
}

/** A file that came later replaces one of the same students, unless it was made before that one. */
function replaces(later: Owned, earlier: Owned): boolean {
  if (later.submission.addedAt <= earlier.submission.addedAt) return false;
  if ((later.submission.handIn?.madeAt ?? Infinity) < (earlier.submission.handIn?.madeAt ?? 0))
    return false;
  const hasThemAll =
    earlier.owners.length > 0 &&
    earlier.owners.every(({ key }) => later.owners.some((owner) => owner.key === key));
  return hasThemAll || senderOf(later.submission) === senderOf(earlier.submission);
}

function paperOf(
  file: Owned,
  replaced: readonly Owned[],
  { grading, part, catalogue }: Setting,
): Paper {
  const { submission, owners, doubt, isChosen } = file;
  const { handIn, results, problem } = submission;
  const isAccepted = grading.decisions[TOPICS.status(submission)]?.value === 'accept';
  const unusable = (kind: Concern['kind'], text: string): Paper => ({
    ...file,
    isAccepted,
    scores: null,
    concerns: [{ kind, text }],
  });

  if (!handIn) return unusable('unreadable', problem ?? '');
  if (handIn.assignment.id !== grading.assignment.id)
    return unusable('wrong-assignment', `It is for “${handIn.assignment.title}”.`);
  if (handIn.partId !== part.id && !isAccepted) {
    const title =
      grading.assignment.parts.find(({ id }) => id === handIn.partId)?.title ?? handIn.partId;
    return unusable('wrong-part', `It is for the part “${title}”.`);
  }

  // Another member of the group may have sent the file that was marked.
  const markFor = (item: Item): Decision | undefined =>
    [file, ...replaced]
      .map((each) => grading.decisions[TOPICS.mark(each.submission, item)])
      .find(Boolean);
  const scores = scoreItems(part, handIn, results, (item) => {
    const { value, basis } = markFor(item) ?? {};
    return typeof value === 'number' && basis === basisOf(handIn, item) ? value : undefined;
  });

  const concerns: Concern[] = [];
  if (owners.length === 0) concerns.push({ kind: 'unmatched', text: doubt ?? '' });
  else if (!isChosen && (part.isGroup || doubt))
    concerns.push({ kind: 'group', text: doubt ?? '' });
  for (const { item, result } of scores.filter(({ isByHand }) => !isByHand && !isAccepted)) {
    const [title, earlier] = [titleOfItem(item, catalogue), markFor(item)?.value];
    if (typeof earlier === 'number')
      concerns.push({ kind: 'changed', text: `${title}: you gave ${String(earlier)}.` });
    if (result?.outcome === 'own-only' || result?.outcome === 'timed-out')
      concerns.push({ kind: result.outcome, text: title });
    if (!wasSet(handIn, item) && (result?.outcome === 'missing' || isBlank(handIn, item)))
      concerns.push({ kind: 'old-link', text: `It did not have: ${title}` });
  }
  return { ...file, isAccepted, scores, concerns };
}

/** Whether the student's own edition of the assignment asked for it. */
function wasSet({ assignment, partId }: HandIn, item: Item): boolean {
  return assignment.parts.some(
    ({ id, items }) => id === partId && items.some((own) => keyOfItem(own) === keyOfItem(item)),
  );
}
