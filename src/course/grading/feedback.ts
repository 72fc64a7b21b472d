// What each student is told.
import type { Catalogue } from '../../exercise/catalogue.ts';
import type { NamedBytes } from '../../files/zip.ts';
import { titleOfItem, titleOfPart, totalOf } from '../assignment/assignment.ts';
import type { Part } from '../assignment/format.ts';
import { feedbackNameFor, type Origin } from '../lms/fileName.ts';
import { lmsNumberOf, type Person } from '../lms/roster.ts';
import { safeName } from '../safeName.ts';
import type { Assessment } from './assess.ts';
import type { Standing } from './standing.ts';
import type { Paper } from './papers.ts';
import { forfeitOf } from './score.ts';

export interface FeedbackFile extends NamedBytes {
  /** The LMS's bulk upload takes it. Any other file must be sent by hand. */
  readonly isForLms: boolean;
}

/** `isBrief` leaves out why each wrong item is wrong. */
export function feedbackText(
  { points, paper, papers, flags, comment, state }: Standing,
  part: Part,
  catalogue: Catalogue,
  isBrief: boolean,
): string {
  const problems = paper ? [] : papers.flatMap(({ concerns }) => concerns.map(({ text }) => text));
  // Until the review is over, the work may turn out to be someone else's.
  const isTheirs =
    paper && state !== 'review' && paper.concerns.every(({ kind }) => kind !== 'group');
  return [
    points === null
      ? 'No grade yet.'
      : `${String(points)} of ${String(totalOf(part.items))} points${state === 'overridden' ? ', set by hand' : ''}.`,
    flags.includes('late') && 'The LMS flags it as late.',
    state !== 'review' && comment,
    ...(isTheirs ? linesOn(paper, catalogue, isBrief) : problems),
  ]
    .filter(Boolean)
    .join('\n');
}

function linesOn(
  { scores, groupComment }: Paper,
  catalogue: Catalogue,
  isBrief: boolean,
): string[] {
  const items = (scores ?? []).map(({ item, points, result, isByHand, isForfeit }) => {
    const earned =
      points === null
        ? 'not marked yet'
        : `${isForfeit ? 'right, but ' : ''}${String(points)} of ${String(item.points)}`;
    const heading = `${titleOfItem(item, catalogue)}: ${earned}${isByHand ? ' (marked by hand)' : ''}`;
    return isBrief || !result || result.outcome === 'right'
      ? heading
      : `${heading}\n${result.text.replace(/^/gm, '    ')}`;
  });
  return [groupComment, forfeitOf(scores ?? []) ?? '', ...items].filter(Boolean);
}

/** For each student who has a file or a grade. Only a grade that goes to the LMS gets a name that it takes. */
export function feedbackFiles(
  assessment: Assessment,
  catalogue: Catalogue,
  withheld: readonly string[] = [],
): FeedbackFile[] {
  const { assignment, part, standings, papers } = assessment;
  const files = new Map<string, FeedbackFile>();
  const add = (name: string, isForLms: boolean, people: readonly Person[], text: string): void => {
    const heading = `${titleOfPart(assignment, part)}\n${people.map((person) => person.name).join('; ')}`;
    files.set(name.toLowerCase(), {
      name,
      isForLms,
      bytes: new TextEncoder().encode(`${heading}\n\n${text}\n`),
    });
  };
  const sendings = papers.flatMap((paper) => paper.sendings);
  const numbersPeople =
    assessment.roster?.lms === 'moodle' &&
    sendings.some(({ senders }) => senders.length > 0) &&
    !sendings.some(({ isMoodleGroup }) => isMoodleGroup);

  for (const standing of standings.filter(
    ({ papers, points }) => papers.length > 0 || points !== null,
  )) {
    const { person, points, paper = standing.papers[0], comment, state } = standing;
    const own: Origin = {
      lms: 'moodle',
      name: person.name,
      number: lmsNumberOf(person),
      attachment: null,
      isLate: false,
    };
    const isWithheld = (numbersPeople ? [person] : (paper?.owners ?? [person])).some(({ key }) =>
      withheld.includes(key),
    );
    const origin =
      points === null || isWithheld
        ? undefined
        : numbersPeople
          ? own
          : paper && originFor(person, paper, assessment);
    const lmsName = origin && feedbackNameFor(origin);

    // A group's file reaches all its members, so it holds nothing that is meant for one of them.
    const isShared = !numbersPeople && paper && (paper.owners.length > 1 || part.isGroup);
    const isSharedReady =
      isShared &&
      paper.concerns.length === 0 &&
      paper.scores?.every((score) => score.points !== null);
    if (lmsName && isSharedReady) {
      const earned = `The group’s work: ${String(totalOf(paper.scores ?? []))} of ${String(totalOf(part.items))} points.`;
      add(lmsName, true, paper.owners, [earned, ...linesOn(paper, catalogue, false)].join('\n'));
      if (comment === '' && state === 'graded') continue;
    }
    let name = safeName(lmsNumberOf(person) || (person.ids[0] ?? ''), person.name);
    while (files.has(`${name.toLowerCase()}.txt`)) name += '-2';
    add(
      lmsName && !isShared ? lmsName : `${name}.txt`,
      Boolean(lmsName && !isShared),
      [person],
      feedbackText(standing, part, catalogue, false),
    );
  }
  return [...files.values()];
}

/** The name of a copy that leads back to this person, and to nobody who does not share the grade. */
function originFor(
  person: Person,
  { sendings, owners, isChosen }: Paper,
  { roster, part }: Assessment,
): Origin | undefined {
  if (!roster)
    return isChosen && !part.isGroup ? undefined : sendings.find(({ origin }) => origin)?.origin;
  const safe = sendings.filter(
    ({ senders }) => senders.length > 0 && senders.every((sender) => owners.includes(sender)),
  );
  const own = safe.filter(({ senders }) => senders.includes(person));
  // Canvas passes a file on to the sender's whole group, so one copy serves them all.
  if (roster.lms === 'canvas')
    return safe.toSorted((a, b) => Number(b.origin?.attachment) - Number(a.origin?.attachment))[0]
      ?.origin;
  return (own.find(({ origin }) => origin?.number === lmsNumberOf(person)) ?? own[0])?.origin;
}
