// The spreadsheets that come out of grading.
import type { Catalogue } from '../../exercise/catalogue.ts';
import { titleOfItem, totalOf } from '../assignment/assignment.ts';
import { asPlainText, csvText } from '../lms/cells.ts';
import { lmsNumberOf } from '../lms/roster.ts';
import type { Assessment } from './assess.ts';
import { FLAGS, STATES } from './standing.ts';
import { CONCERNS } from './concerns.ts';
import { tallyMistakes } from './mistakes.ts';

/** With a byte-order mark, without which Excel misreads UTF-8. */
function csv(rows: readonly (readonly (string | number | null)[])[]): Uint8Array<ArrayBuffer> {
  const plain = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? asPlainText(cell) : cell)),
  );
  return new TextEncoder().encode(`\ufeff${csvText(plain)}`);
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
      lmsNumberOf(person),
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

/** All that waits for the instructor's decision. */
export function reviewRows({
  papers,
  standings,
}: Assessment): [concern: string, students: string, file: string, detail: string][] {
  type Row = ReturnType<typeof reviewRows>[number];
  return [
    ...papers.flatMap(({ concerns, owners, submission }) =>
      concerns.map(({ kind, text }): Row => [
        CONCERNS[kind],
        owners.map(({ name }) => name).join(' / '),
        submission.path,
        text,
      ]),
    ),
    ...standings.flatMap(({ person, paper, override, commentLapse }) => {
      const row = (concern: string, text: string | null | undefined): Row[] =>
        text ? [[concern, person.name, paper?.submission.path ?? '', text]] : [];
      return [
        ...row(CONCERNS.changed, override?.lapse),
        ...row(CONCERNS['old-comment'], commentLapse),
      ];
    }),
  ];
}

export function reviewCsv(assessment: Assessment): Uint8Array<ArrayBuffer> {
  return csv([['Concern', 'Students', 'File', 'Detail'], ...reviewRows(assessment)]);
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
