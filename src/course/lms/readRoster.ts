import Papa from 'papaparse';
import { decodeText } from '../../files/text.ts';
import { readCanvasSheet } from './canvasSheet.ts';
import { textOf, type Rows } from './cells.ts';
import { readMoodleSheet } from './moodleSheet.ts';
import { lmsNumberOf, type CanvasSheet, type MoodleSheet, type Roster } from './roster.ts';

const MOST_ROSTER_BYTES = 20_000_000;
/** The first bytes of a zip, which an .xlsx or .ods file is, and of an .xls file. */
const SPREADSHEET_STARTS = ['80,75,3', '208,207,17'];

/** Throws an error that names what is wrong with the file. */
export function readRoster(bytes: Uint8Array, chosenEncoding?: string): Roster {
  if (bytes.length > MOST_ROSTER_BYTES)
    throw new Error('The roster is over 20 MB, which is too large.');
  if (SPREADSHEET_STARTS.includes(bytes.subarray(0, 3).join()))
    throw new Error('The roster is a spreadsheet or a zip. Use the CSV file that the LMS exports.');
  const { text, encoding } = decodeText(bytes, chosenEncoding);
  if (text.trim() === '') throw new Error('The roster is empty.');

  const sheet = readSheet(text);
  if (sheet.people.length === 0) throw new Error('The roster lists no students.');
  const seen = new Set<string>();
  for (const person of sheet.people) {
    if (seen.has(person.key))
      throw new Error(
        `The roster lists the number ${lmsNumberOf(person)} twice, the second time for “${person.name}”.`,
      );
    seen.add(person.key);
  }
  return { ...sheet, encoding };
}

/** Names and decimals hold commas, and titles hold anything. The true separator gives the widest roster. */
function readSheet(text: string): CanvasSheet | MoodleSheet {
  const readings = [',', ';', '\t'].flatMap((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    const rows = withoutMargins(data);
    const sheet = readCanvasSheet(rows) ?? readMoodleSheet(rows);
    return sheet ? { sheet, brokenRow: errors[0]?.row } : [];
  });
  const [best] = readings.sort((a, b) => b.sheet.headers.length - a.sheet.headers.length);
  if (!best)
    throw new Error(
      'This is not a Canvas gradebook, which has the columns Student and ID, nor a Moodle grading worksheet, which lists participants by number.',
    );
  if (best.brokenRow !== undefined)
    throw new Error(
      `Row ${String(best.brokenRow + 1)} has a quote that is never closed. The file may be cut off.`,
    );
  return best.sheet;
}

/** Drops empty rows, and empty columns at the left. A row with one cell is a title, wherever it stands. */
function withoutMargins(rows: Rows): Rows {
  const filled = rows.filter((row) => row.filter(textOf).length > 1);
  const margin = filled.reduce((least, row) => Math.min(least, row.findIndex(textOf)), Infinity);
  return filled.map((row) => row.slice(margin));
}
