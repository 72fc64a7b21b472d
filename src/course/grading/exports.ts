// The files that come out of grading.
import Papa from 'papaparse';
import type { Catalogue } from '../../exercise/catalogue.ts';
import type { NamedBytes } from '../../files/zip.ts';
import { titleOfItem, titleOfPart, totalOf } from '../assignment/assignment.ts';
import type { Assignment, Part } from '../assignment/format.ts';
import { likelyColumn, type Filling } from '../lms/gradebook.ts';
import type { Roster } from '../lms/roster.ts';
import { safeName } from '../safeName.ts';
import { FLAGS, type Assessment, type Standing } from './assess.ts';
import { CONCERNS } from './papers.ts';
import { tallyMistakes } from './mistakes.ts';

export const STATES: Readonly<Record<Standing['state'], string>> = {
  graded: 'Graded',
  overridden: 'Set by hand',
  review: 'To review',
  'to-mark': 'To mark',
  nothing: 'Nothing handed in',
};

/** Also after spaces, and in full width, both of which spreadsheets overlook. */
const FORMULA_START = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;

/** With a byte-order mark, without which Excel misreads UTF-8. */
function csv(rows: readonly (readonly (string | number | null)[])[]): Uint8Array<ArrayBuffer> {
  // A spreadsheet that splits at semicolons or tabs would start a new cell at an unquoted one.
  const quotes = (value: unknown): boolean => typeof value === 'string' && /[;\t]/.test(value);
  return new TextEncoder().encode(
    `\ufeff${Papa.unparse([...rows], { escapeFormulae: FORMULA_START, quotes })}\r\n`,
  );
}

export function plainCsv(
  { part, standings }: Assessment,
  catalogue: Catalogue,
): Uint8Array<ArrayBuffer> {
  return csv([
    [
      'Name',
      'Student id',
      'LMS number',
      'Points',
      'Out of',
      'State',
      'Flags',
      ...part.items.map((item) => titleOfItem(item, catalogue)),
    ],
    ...standings.map(({ person, paper, points, state, flags }) => [
      person.name,
      person.ids.at(-1) ?? '',
      /^(?:canvas|moodle):(\d+)$/.exec(person.key)?.[1] ?? '',
      points,
      totalOf(part.items),
      STATES[state],
      flags.map((flag) => FLAGS[flag]).join(', '),
      ...part.items.map((_, i) =>
        state === 'review' ? null : (paper?.scores?.[i]?.points ?? null),
      ),
    ]),
  ]);
}

export function reviewCsv({ papers }: Assessment): Uint8Array<ArrayBuffer> {
  const rows = papers.flatMap(({ concerns, owners, submission }) =>
    concerns.map(({ kind, text }) => [
      CONCERNS[kind],
      owners.map(({ name }) => name).join(' / '),
      submission.path,
      text,
    ]),
  );
  return csv([['Concern', 'Students', 'File', 'Detail'], ...rows]);
}

export function mistakesCsv(assessment: Assessment, catalogue: Catalogue): Uint8Array<ArrayBuffer> {
  const rows = tallyMistakes(assessment, catalogue).flatMap(({ title, total, mistakes }) =>
    mistakes.map(({ name, handedIn, mended }) => [title, name, handedIn, mended, total]),
  );
  return csv([
    ['Exercise', 'Mistake', 'Still in the hand-in', 'Met and mended', 'Hand-ins'],
    ...rows,
  ]);
}

function feedbackText(
  standing: Standing,
  part: Part,
  catalogue: Catalogue,
  isBrief: boolean,
): string {
  const { points, paper, papers, flags, comment, state } = standing;
  const items = (paper?.scores ?? []).map(({ item, points, result, isByHand }) => {
    const heading = `${titleOfItem(item, catalogue)}: ${points === null ? 'not marked yet' : `${String(points)} of ${String(item.points)}`}${isByHand ? ' (marked by hand)' : ''}`;
    return isBrief || !result || result.outcome === 'right'
      ? heading
      : `${heading}\n${result.text.replace(/^/gm, '    ')}`;
  });
  return [
    points === null
      ? 'No grade yet.'
      : `${String(points)} of ${String(totalOf(part.items))} points${state === 'overridden' ? ', set by hand' : ''}.`,
    ...(flags.includes('late') ? ['The LMS flags it as late. Nothing was deducted here.'] : []),
    ...(comment ? [comment] : []),
    ...(paper ? items : papers.flatMap(({ concerns }) => concerns.map(({ text }) => text))),
  ].join('\n');
}

/** One for each student who has a file or a grade. Their names are made here, never taken from a zip. */
export function feedbackFiles(
  assignment: Assignment,
  { part, standings }: Assessment,
  catalogue: Catalogue,
): NamedBytes[] {
  const taken = new Set<string>();
  return standings
    .filter(({ state }) => state !== 'nothing')
    .map((standing) => {
      let name = safeName(standing.person.key.replace(/^\w+:/, ''), standing.person.name);
      while (taken.has(name.toLowerCase())) name += '-2';
      taken.add(name.toLowerCase());
      const text = `${titleOfPart(assignment, part)}\n${standing.person.name}\n\n${feedbackText(standing, part, catalogue, false)}\n`;
      return { name: `${name}.txt`, bytes: new TextEncoder().encode(text) };
    });
}

export function gradesOf({ part, standings }: Assessment, catalogue: Catalogue): Filling['grades'] {
  const grades = standings.flatMap((standing) => {
    const { person, points } = standing;
    return points === null
      ? []
      : [[person.key, { points, comment: feedbackText(standing, part, catalogue, true) }] as const];
  });
  return new Map(grades);
}

export function columnFor(roster: Roster, assignment: Assignment, part: Part): number | null {
  return likelyColumn(roster, [titleOfPart(assignment, part), part.title]);
}
