// From files, results and decisions to each student's grade.
import type { Catalogue } from '../../exercise/catalogue.ts';
import type { Assignment, Part } from '../assignment/format.ts';
import { isTextEntry } from '../lms/fileName.ts';
import type { Person, Roster } from '../lms/roster.ts';
import { Directory } from './Directory.ts';
import type { Decision, Grading } from './format.ts';
import { compared, latest } from './grading.ts';
import { grouped } from './grouped.ts';
import { currentPapers, type Paper } from './papers.ts';
import { withRivalries } from './rivalries.ts';
import { decidedAbout, standingOf, type Standing } from './standing.ts';
import { TOPICS } from './topics.ts';
import { uploadsFor, type Upload } from './uploads.ts';
import type { Setting } from './setting.ts';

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
  const [foundFor, uploadsOf] = [byOwner(found), byOwner(uploads)];
  const entries = (roster?.people ?? peopleIn(found)).map((person) => {
    const keys = [
      ...new Set([person.key, ...(aliases.get(person.key) ?? []).map(([, alias]) => alias)]),
    ];
    const decided = (topicOf: typeof TOPICS.comment): Decision | undefined =>
      latest(keys.map((key) => grading.decisions[topicOf(part.id, key)]));
    const own = uploadsOf.get(person.key) ?? [];
    const files = {
      papers: foundFor.get(person.key) ?? [],
      keys: own.flatMap(({ copies }) => copies.map(({ key }) => key)),
    };
    const override = decided(TOPICS.override);
    const known = {
      person,
      keys,
      setAside: own.filter(({ isSetAside }) => isSetAside),
      ...decidedAbout(override, decided(TOPICS.comment), files, part),
    };
    return { known, settles: known.override?.lapse === null ? (override?.seen ?? []) : [] };
  });

  // A grade that was set by hand settles whatever was wrong with the files that the instructor saw.
  const settled = new Map(entries.map(({ known, settles }) => [known.person.key, settles]));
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
  const standings = entries.map(({ known }) =>
    standingOf(
      { ...known, papers: papersFor.get(known.person.key) ?? [] },
      suspected.has(known.person),
      setting,
    ),
  );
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

function byOwner<File extends Upload>(files: readonly File[]): Map<string, File[]> {
  return grouped(files, ({ owners }) => owners.map(({ key }) => key));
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
