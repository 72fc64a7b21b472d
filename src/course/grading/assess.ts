// From files, results and decisions to each student's grade.
import type { Catalogue } from '../../exercise/catalogue.ts';
import { totalOf } from '../assignment/assignment.ts';
import type { Assignment, Part } from '../assignment/format.ts';
import { isTextEntry } from '../lms/fileName.ts';
import { isDraft, isLate } from '../lms/moodleStatus.ts';
import type { Person, Roster } from '../lms/roster.ts';
import { Directory } from './Directory.ts';
import type { Decision, Grading } from './format.ts';
import { compared, latest } from './grading.ts';
import { grouped } from './grouped.ts';
import { currentPapers, type Paper } from './papers.ts';
import { withRivalries } from './rivalries.ts';
import { TOPICS } from './topics.ts';
import { uploadsFor, type Setting, type Upload } from './uploads.ts';

export const STATES = {
  graded: 'Graded',
  overridden: 'Set by hand',
  review: 'To review',
  'to-mark': 'To mark',
  nothing: 'Nothing handed in',
} as const;

/** They change no grade. */
export const FLAGS = {
  late: 'Late',
  draft: 'Draft',
  signed: 'Signed by another student',
  edition: 'From a later edition',
} as const;

export interface Override {
  readonly points: number;
  /** Why it no longer holds. It then waits for the instructor. */
  readonly lapse: string | null;
}

export interface Standing {
  readonly person: Person;
  /** Their key, and those by which they were known under another roster, or none. */
  readonly keys: readonly string[];
  /** Their latest files, and the one that counts. */
  readonly papers: readonly Paper[];
  readonly paper: Paper | undefined;
  readonly state: keyof typeof STATES;
  /** Null leaves them out of the gradebook. It is never a zero that nobody chose. */
  readonly points: number | null;
  readonly override: Override | null;
  readonly flags: readonly (keyof typeof FLAGS)[];
  /** Moodle's words, where they raise a flag. */
  readonly status: string;
  readonly comment: string;
}

export interface Assessment {
  readonly assignment: Assignment;
  readonly part: Part;
  readonly roster: Roster | null;
  readonly papers: readonly Paper[];
  readonly setAside: readonly Upload[];
  readonly standings: readonly Standing[];
}

export function assess(
  grading: Grading,
  part: Part,
  roster: Roster | null,
  catalogue: Catalogue,
): Assessment {
  const files = grading.submissions
    .filter(({ partId }) => partId === part.id)
    .sort((a, b) => compared(a.key, b.key));
  const setting: Setting = {
    grading,
    part,
    catalogue,
    directory: roster && new Directory(roster, files),
  };
  const uploads = uploadsFor(files, setting);
  const found = withRivalries(
    withoutTextEntries(currentPapers(uploads, setting)),
    grading.decisions,
  );

  // Look up what was decided about each person, under any of their keys.
  const aliases = soleAliases(uploads);
  const foundFor = byOwner(found);
  const entries = (roster?.people ?? peopleIn(found)).map((person) => {
    const keys = [
      ...new Set([person.key, ...(aliases.get(person.key) ?? []).map(([, alias]) => alias)]),
    ];
    const decided = (topicOf: typeof TOPICS.comment): Decision | undefined =>
      latest(keys.map((key) => grading.decisions[topicOf(part.id, key)]));
    const [override, comment] = [decided(TOPICS.override), decided(TOPICS.comment)?.value];
    return {
      person,
      keys,
      seen: override?.seen ?? [],
      override: overrideOf(override, foundFor.get(person.key) ?? [], part),
      comment: typeof comment === 'string' ? comment : '',
    };
  });

  // A grade that was set by hand settles whatever was wrong with the files that the instructor saw.
  const settled = new Map(
    entries.map(({ person, override, seen }) => [person.key, override?.lapse === null ? seen : []]),
  );
  const isSettled = ({ owners, copies }: Paper): boolean =>
    owners.length > 0 &&
    owners.every(({ key }) => copies.some((copy) => settled.get(key)?.includes(copy.key)));
  const papers = found.map((paper) => (isSettled(paper) ? { ...paper, concerns: [] } : paper));

  const papersFor = byOwner(papers);
  const suspected = new Set(
    papers.flatMap(({ suspects, concerns }) =>
      concerns.some(({ kind }) => kind === 'group') ? suspects : [],
    ),
  );
  const standings = entries.map(({ person, keys, override, comment }): Standing => {
    const own = papersFor.get(person.key) ?? [];
    // A stray PDF beside a good hand-in is listed for review, but holds up nothing.
    const paper = own.find(({ scores }) => scores);
    const state = stateOf(own, paper, override, suspected.has(person));
    const points =
      state === 'overridden'
        ? (override?.points ?? null)
        : state === 'graded'
          ? totalOf(paper?.scores ?? [])
          : null;
    const status = own.length > 0 ? (setting.directory?.statusOf(person) ?? '') : '';
    return {
      person,
      keys,
      papers: own,
      paper,
      state,
      points,
      override,
      comment,
      status,
      flags: flagsOf(paper ?? own[0], status, grading.assignment),
    };
  });
  return {
    assignment: grading.assignment,
    part,
    roster,
    papers,
    standings,
    setAside: uploads.filter(({ isSetAside }) => isSetAside),
  };
}

/** By a person's key. An alias that two people could claim serves neither. */
function soleAliases(uploads: readonly Upload[]): Map<string, Upload['aliases']> {
  const all = uploads.flatMap(({ aliases }) => aliases);
  const claims = grouped(all, ([, alias]) => [alias]);
  const sole = all.filter(([key, alias]) => claims.get(alias)?.every(([other]) => other === key));
  return grouped(sole, ([key]) => [key]);
}

function byOwner(papers: readonly Paper[]): Map<string, Paper[]> {
  return grouped(papers, ({ owners }) => owners.map(({ key }) => key));
}

/** With no roster. A readable file knows its student's name best. */
function peopleIn(papers: readonly Paper[]): Person[] {
  const owners = papers
    .toSorted((a, b) => Number(a.scores !== null) - Number(b.scores !== null))
    .flatMap((paper) => paper.owners);
  const people = [...new Map(owners.map((person) => [person.key, person])).values()];
  return people.sort((a, b) => a.name.localeCompare(b.name, 'en') || compared(a.key, b.key));
}

/** A note that was typed into the LMS beside a good hand-in needs nobody's attention. */
function withoutTextEntries(papers: readonly Paper[]): Paper[] {
  const keysOf = ({ owners, sendings }: Paper): string[] => [
    ...owners.map(({ key }) => key),
    ...sendings.flatMap(({ origin }) => (origin ? [origin.name, origin.number].join() : [])),
  ];
  const served = new Set(papers.filter(({ scores }) => scores).flatMap(keysOf));
  return papers.filter(
    (paper) =>
      !(isTextEntry(paper.submission.path) && keysOf(paper).some((key) => served.has(key))),
  );
}

function overrideOf(
  decision: Decision | undefined,
  papers: readonly Paper[],
  part: Part,
): Override | null {
  if (typeof decision?.value !== 'number') return null;
  const { value: points, outOf, seen = [] } = decision;
  const total = totalOf(part.items);
  const hasUnseen = papers.some(
    ({ scores, copies }) => scores && !copies.some(({ key }) => seen.includes(key)),
  );
  const since = hasUnseen
    ? 'A hand-in has come since'
    : outOf !== total
      ? `The part is now worth ${String(total)}`
      : null;
  return {
    points,
    lapse:
      since && `You set the grade to ${String(points)} of ${String(outOf ?? total)}. ${since}.`,
  };
}

function stateOf(
  papers: readonly Paper[],
  paper: Paper | undefined,
  override: Override | null,
  isSuspected: boolean,
): Standing['state'] {
  if (override) return override.lapse ? 'review' : 'overridden';
  if (papers.length === 0) return isSuspected ? 'review' : 'nothing';
  if (!paper?.scores || paper.concerns.length > 0) return 'review';
  return paper.scores.some(({ points }) => points === null) ? 'to-mark' : 'graded';
}

function flagsOf(
  paper: Paper | undefined,
  status: string,
  { editedAt }: Assignment,
): Standing['flags'] {
  const raised = {
    late: paper?.sendings.every(({ origin }) => origin?.isLate) === true || isLate(status),
    draft: isDraft(status),
    signed: paper?.scores && paper.mismatch && paper.suspects.length > 0,
    edition: paper?.scores && (paper.submission.handIn?.assignment.editedAt ?? 0) > editedAt,
  };
  return (Object.keys(FLAGS) as Standing['flags']).filter((flag) => raised[flag]);
}
