// The file that the instructor imports in the LMS, and what they must know as they do.
import { asPlainText, csvText, textOf } from './cells.ts';
import { cellFor, type Choices, type Entry, type ImportRows } from './gradebook.ts';
import { moodleImport } from './moodleImport.ts';
import { lmsNumberOf, type CanvasSheet, type Roster } from './roster.ts';

export interface ImportFile {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** A second file, for rows that the first would harm. */
  readonly secondBytes: Uint8Array<ArrayBuffer> | null;
  readonly advice: readonly string[];
}

export function importFileOf(
  roster: Roster,
  entries: readonly Entry[],
  choices: Choices,
): ImportFile {
  const { rows, secondRows, advice } =
    roster.lms === 'canvas'
      ? canvasImport(roster, entries, choices)
      : moodleImport(roster, entries, choices);
  const bytesOf = (table: string[][]): Uint8Array<ArrayBuffer> =>
    new TextEncoder().encode(csvText(table));
  return {
    bytes: bytesOf(rows),
    secondBytes: secondRows ? bytesOf(secondRows) : null,
    advice: advice.filter((line) => line !== false),
  };
}

function canvasImport(
  { sectionColumn }: CanvasSheet,
  entries: readonly Entry[],
  { column, thresholds, addsComments }: Choices,
): ImportRows {
  return {
    rows: [
      ['Student', 'ID', 'Section', column.header],
      // Canvas goes by the ID, so the other two cells are only for the reader.
      ...entries.map((entry) => [
        asPlainText(entry.row.name),
        lmsNumberOf(entry.row),
        asPlainText(textOf(entry.row.cells[sectionColumn])),
        cellFor(entry),
      ]),
    ],
    advice: [
      thresholds
        ? 'This file is for a pass/fail (complete/incomplete) column: it holds only full marks and zeros.'
        : 'Do not import this file into a pass/fail (complete/incomplete) column: there, Canvas turns any number above 0 into full marks.',
      column.maximum === null &&
        'The export does not give this column’s Points Possible, so the points are not scaled.',
      addsComments && 'Canvas does not import comments. Upload the feedback files instead.',
    ],
  };
}
