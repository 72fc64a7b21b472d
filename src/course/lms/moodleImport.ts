// The worksheet that goes back to Moodle. Its headers, identifiers and dates stay as they came.
import { asPlainText, textOf } from './cells.ts';
import { cellFor, type Choices, type Entry, type ImportRows } from './gradebook.ts';
import { lockedRows } from './moodleStatus.ts';
import type { MoodleSheet } from './roster.ts';

export const NO_FEEDBACK_COLUMN =
  'This worksheet has no column for feedback comments, so none can be filled. Turn on “Feedback comments” in the assignment’s settings, and download it again.';

const SIGNATURE = 'Graded with Picklab.';
/** From our first line to our last, with nothing added around them. */
const OWN_COMMENT =
  /^(<p>)?[\d.]+ of [\d.]+ points[.,](.*(Graded with Picklab\.|: [\d.]+ of [\d.]+( \(marked by hand\))?))?(<\/p>)?$/s;
/** The download strips a comment of its links and formatting, and leaves three spaces for a paragraph. */
const WAS_FORMATTED = / {3}|[<>&\\\n]/;

export function moodleImport(
  sheet: MoodleSheet,
  entries: readonly Entry[],
  choices: Choices,
): ImportRows {
  const { headers, people, modifiedColumn, feedbackColumn, onlineTextColumns } = sheet;
  const { column, addsComments } = choices;
  const oldComment = ({ row }: Entry): string => row.cells[feedbackColumn] ?? '';
  // A comment that we wrote names the grade, so it must follow a regrade.
  const getsComment = (entry: Entry): boolean =>
    feedbackColumn !== -1 &&
    (OWN_COMMENT.test(oldComment(entry).trim()) || (addsComments && oldComment(entry) === ''));

  const decimalMark = /,\d+$/.test(textOf(people[0]?.cells[column.index + 1])) ? ',' : '.';
  const cellOf = (entry: Entry, index: number): string => {
    if (index === column.index) return cellFor(entry, decimalMark);
    if (index === feedbackColumn && getsComment(entry))
      return asHtml(`${entry.grade.comment}\n${SIGNATURE}`);
    // Moodle's CSV reader takes a backslash as an escape, and one before a quote swallows the next row.
    const cell = (entry.row.cells[index] ?? '').replaceAll('\\', '/');
    return index === 0
      ? cell.trim()
      : index < column.index && cell !== '-'
        ? asPlainText(cell)
        : cell;
  };
  const rowsOf = (some: readonly Entry[], lastColumn: number): string[][] => {
    const kept = [...headers.keys()].filter(
      (index) => (index <= lastColumn || lastColumn === -1) && !onlineTextColumns.includes(index),
    );
    return [
      kept.map((index) => (headers[index] ?? '').trim()),
      ...some.map((entry) => kept.map((index) => cellOf(entry, index))),
    ];
  };

  // Moodle replaces every comment whenever the column is there, even by a blank. So it is there only if
  // it is needed, and a comment that would not survive the trip has its row in a file without it.
  const hasComments = entries.some(getsComment);
  const fragile = new Set(
    entries.filter(
      (entry) => hasComments && !getsComment(entry) && WAS_FORMATTED.test(oldComment(entry)),
    ),
  );
  return {
    rows: rowsOf(
      entries.filter((entry) => !fragile.has(entry)),
      hasComments ? feedbackColumn : modifiedColumn,
    ),
    secondRows: fragile.size > 0 ? rowsOf([...fragile], modifiedColumn) : undefined,
    advice: [
      ...adviceOn(sheet, entries, choices),
      hasComments &&
        `It fills the column “${textOf(headers[feedbackColumn])}”. With that box ticked, it also replaces a comment that was typed in Moodle after you downloaded the worksheet.`,
      fragile.size > 0 &&
        `Upload the second file too. It has the grades of those whose comment was written in Moodle, and leaves that comment alone: ${namesOf([...fragile])}.`,
    ],
  };
}

function adviceOn(
  sheet: MoodleSheet,
  entries: readonly Entry[],
  { column, addsComments }: Choices,
): (string | false)[] {
  const { headers, modifiedColumn, feedbackColumn, changeableColumn } = sheet;
  const locked = lockedRows(sheet);
  const perhapsLocked = entries.filter(({ row }) => locked.has(row));
  const skippedZeros = entries.filter(
    ({ row: { cells }, value }) =>
      value === 0 &&
      textOf(cells[column.index]) === '' &&
      !['', '-'].includes(textOf(cells[modifiedColumn])),
  );
  return [
    'For a regrade, tick “Allow updating records that have been modified more recently in Moodle than in the spreadsheet” as you upload it. Otherwise Moodle may skip whoever has a grade, has feedback, or was opened in its grader.',
    modifiedColumn === -1 &&
      'The worksheet has no “Last modified (grade)” column, without which Moodle refuses it. Download the worksheet again.',
    addsComments && feedbackColumn === -1 && NO_FEEDBACK_COLUMN,
    skippedZeros.length > 0 &&
      `Moodle skips a 0 where someone has saved a blank grade. Check these afterwards: ${namesOf(skippedZeros)}.`,
    perhapsLocked.length > 0 &&
      `The column “${textOf(headers[changeableColumn])}” suggests that these grades cannot be changed: ${namesOf(perhapsLocked)}.`,
  ];
}

function namesOf(entries: readonly Entry[]): string {
  return entries.map(({ row }) => row.name).join('; ');
}

/** Moodle shows a comment as HTML. This keeps it text, with no sign left that could start a formula. */
function asHtml(comment: string): string {
  const escaped = comment.replace(
    /[^\p{L}\p{N}\p{M} .,:()/'“”‘’?!\n]/gu,
    (letter) => `&#${String(letter.codePointAt(0))};`,
  );
  return `<p>${escaped.replaceAll('\n', '<br>')}</p>`;
}
