// From files, results and decisions to each student's grade, and a list of what needs a person's eye.
import type { Catalogue } from '../../exercise/catalogue.ts';
import { titleOfItem, totalOf } from '../assignment/assignment.ts';
import type { Item, Part } from '../assignment/format.ts';
import { normalisedId } from '../assignment/studentId.ts';
import { originOf } from '../lms/fileName.ts';
import type { Person, Roster } from '../lms/roster.ts';
import { DRAFT, LATE } from '../lms/words.ts';
import type { Grading, Submission } from './format.ts';
import { Directory, identifyAlone, type Identity } from './identify.ts';
import { scoreItems, type ItemScore } from './score.ts';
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
  group: 'Confirm the members',
} as const;

export interface Concern {
  readonly kind: keyof typeof CONCERNS;
  readonly text: string;
}

export interface Paper extends Identity {
  readonly submission: Submission;
  /** Null unless it is a readable hand-in for this part. */
  readonly scores: readonly ItemScore[] | null;
  readonly concerns: Concern[];
}

export interface Standing {
  readonly person: Person;
  /** Their latest files, and the one that counts. */
  readonly papers: readonly Paper[];
  readonly paper: Paper | undefined;
  readonly state: 'graded' | 'overridden' | 'review' | 'to-mark' | 'nothing';
  /** Null leaves their cell as it is. It is never a zero that nobody chose. */
  readonly points: number | null;
  readonly flags: readonly ('late' | 'draft')[];
  readonly comment: string;
}

export interface Assessment {
  readonly part: Part;
  readonly papers: readonly Paper[];
  readonly setAside: readonly Submission[];
  readonly standings: readonly Standing[];
}

export function assess(
  grading: Grading,
  part: Part,
  roster: Roster | null,
  catalogue: Catalogue,
): Assessment {
  const decided = (topic: string): unknown => grading.decisions[topic]?.value ?? undefined;
  const collected = grading.submissions.filter(({ partId }) => partId === part.id);
  const setAside = collected.filter(
    (submission) => decided(TOPICS.status(submission)) === 'ignore',
  );
  const directory = roster && new Directory(roster);
  const all = collected
    .filter((submission) => !setAside.includes(submission))
    .map((submission) =>
      paperOf(
        submission,
        directory?.identify(submission, part) ?? identifyAlone(submission, part),
        { grading, part, roster, catalogue },
      ),
    );

  // A later batch replaces the files of its own students, and of no others.
  const byPerson = grouped(all, ({ owners, submission }) =>
    owners.length > 0 ? owners.map(({ key }) => key) : [`unmatched ${senderOf(submission)}`],
  );
  for (const [key, papers] of byPerson) {
    const latest = Math.max(...papers.map(({ submission }) => submission.addedAt));
    byPerson.set(
      key,
      papers.filter(({ submission }) => submission.addedAt === latest),
    );
  }
  const papers = [...new Set([...byPerson.values()].flat())];
  flagSharedIds(papers, (paper) => decided(TOPICS.status(paper.submission)) === 'accept');

  const people =
    roster?.people ??
    new Map(papers.flatMap(({ owners }) => owners).map((person) => [person.key, person])).values();
  const standings = [...people].map((person) => ({ person, own: byPerson.get(person.key) ?? [] }));
  for (const { person, own } of standings) {
    const readable = own.filter(({ scores }) => scores);
    for (const { concerns } of readable.length > 1 ? readable : []) {
      concerns.push({
        kind: 'duplicate',
        text: `${person.name} has ${String(readable.length)} hand-ins. Set aside those that should not count.`,
      });
    }
  }
  return {
    part,
    papers,
    setAside,
    standings: standings.map(({ person, own }) =>
      standingOf(
        person,
        own,
        decided(TOPICS.total(part.id, person.key)),
        decided(TOPICS.comment(part.id, person.key)),
      ),
    ),
  };
}

function grouped<Thing>(
  things: readonly Thing[],
  keysOf: (thing: Thing) => string[],
): Map<string, Thing[]> {
  const groups = new Map<string, Thing[]>();
  for (const thing of things)
    for (const key of new Set(keysOf(thing))) groups.set(key, [...(groups.get(key) ?? []), thing]);
  return groups;
}

function paperOf(
  submission: Submission,
  found: Identity,
  {
    grading,
    part,
    roster,
    catalogue,
  }: { grading: Grading; part: Part; roster: Roster | null; catalogue: Catalogue },
): Paper {
  const { handIn, results, problem } = submission;
  const chosen = grading.decisions[TOPICS.owners(submission)]?.value;
  const chosenPeople = Array.isArray(chosen)
    ? (roster?.people ?? found.owners).filter(({ key }) => chosen.includes(key))
    : [];
  // Keys that were chosen under another roster, or with none, no longer hold.
  const isChosen =
    Array.isArray(chosen) && chosen.length > 0 && chosenPeople.length === chosen.length;
  const identity = isChosen ? { owners: chosenPeople, doubt: null } : found;
  const isAccepted = grading.decisions[TOPICS.status(submission)]?.value === 'accept';
  const concerns: Concern[] = [];
  const unusable = (kind: Concern['kind'], text: string): Paper => ({
    ...identity,
    submission,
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
  if (identity.owners.length === 0)
    concerns.push({ kind: 'unmatched', text: identity.doubt ?? '' });
  else if (!isChosen && (part.isGroup || identity.doubt))
    concerns.push({ kind: 'group', text: identity.doubt ?? '' });

  const markOf = (item: Item): number | undefined => {
    const { value, basis } = grading.decisions[TOPICS.mark(submission, item)] ?? {};
    return typeof value === 'number' && basis === basisOf(handIn, item) ? value : undefined;
  };
  const scores = scoreItems(part, handIn, results, markOf);
  for (const { item, result, isByHand } of scores.filter(() => !isAccepted)) {
    const earlier = grading.decisions[TOPICS.mark(submission, item)]?.value;
    const title = titleOfItem(item, catalogue);
    if (isByHand) continue;
    if (typeof earlier === 'number')
      concerns.push({ kind: 'changed', text: `${title}: you gave ${String(earlier)}.` });
    if (result?.outcome === 'own-only' || result?.outcome === 'timed-out')
      concerns.push({ kind: result.outcome, text: title });
  }
  return { ...identity, submission, scores, concerns };
}

/** One id gives one set of numbers, so its answers can be passed around. */
function flagSharedIds(papers: readonly Paper[], isAccepted: (paper: Paper) => boolean): void {
  const readable = papers.filter(({ scores, owners }) => scores && owners.length > 0);
  for (const sharers of grouped(readable, ({ submission }) => [
    normalisedId(submission.handIn?.student.id ?? ''),
  ]).values()) {
    for (const paper of sharers.filter((sharer) => !isAccepted(sharer))) {
      const others = sharers.filter(
        ({ owners }) => !owners.some(({ key }) => paper.owners.some((own) => own.key === key)),
      );
      const names = others
        .slice(0, 5)
        .map(({ owners }) => owners[0]?.name)
        .join('; ');
      if (others.length > 0)
        paper.concerns.push({
          kind: 'same-id',
          text: `The id “${paper.submission.handIn?.student.id ?? ''}” is also in the file of ${names}.`,
        });
    }
  }
}

function standingOf(
  person: Person,
  papers: readonly Paper[],
  total: unknown,
  comment: unknown,
): Standing {
  // A stray PDF beside a good hand-in is listed for review, but holds up nothing.
  const paper = papers.find(({ scores }) => scores);
  const isLate =
    papers.some(({ submission }) => originOf(submission.path)?.isLate) || LATE.test(person.status);
  const flags =
    papers.length === 0
      ? []
      : [
          ...(isLate ? (['late'] as const) : []),
          ...(DRAFT.test(person.status) ? (['draft'] as const) : []),
        ];
  const standing = {
    person,
    papers,
    paper,
    flags,
    comment: typeof comment === 'string' ? comment : '',
    points: null,
  };

  if (typeof total === 'number') return { ...standing, state: 'overridden', points: total };
  if (papers.length === 0) return { ...standing, state: 'nothing' };
  if (!paper?.scores || paper.concerns.length > 0) return { ...standing, state: 'review' };
  if (paper.scores.some(({ points }) => points === null)) return { ...standing, state: 'to-mark' };
  return { ...standing, state: 'graded', points: totalOf(paper.scores) };
}
