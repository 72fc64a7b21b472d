// A Canvas gradebook or a Moodle offline grading worksheet.
import { CODE_PAGES, encodingOf } from './encoding.ts';
import { bytesOf, Table, type Cell } from './Table.ts';
import { MOODLE_WORDS } from './words.ts';

export type Lms = 'canvas' | 'moodle';

export interface Person {
  /** Such as `canvas:1234`. */
  readonly key: string;
  readonly name: string;
  /** The name in each code page that the file might be in. */
  readonly spellings: readonly string[];
  /** Moodle's, such as `Participant 5012`. */
  readonly identifier: string;
  /** Whatever they might type as their student id. */
  readonly ids: readonly string[];
  readonly group: string;
  /** Moodle's words on their submission. */
  readonly status: string;
}

export interface Roster {
  readonly lms: Lms;
  readonly table: Table;
  readonly encoding: string;
  readonly headers: readonly string[];
  readonly people: readonly (Person & { readonly row: readonly Cell[] })[];
  /** The columns that could take a grade. */
  readonly gradeColumns: readonly number[];
  /** The most that a column can hold, as the file writes it. Empty if it does not say. */
  maximumOf(column: number): string;
  textOf(cell: Cell | undefined): string;
}

const MOST_ROSTER_BYTES = 20_000_000;
const NUMBER = /^\d+([.,]\d+)?$/;
/** A spreadsheet may have given it decimals. */
const CANVAS_ID = /^(\d+)(?:[.,]0+)?$/;
const PARTICIPANT = /^\p{L}\D*(\d+)$/u;

/** Throws an error that names what is wrong with the file. `chosenEncoding` overrules the detection. */
export function readRoster(bytes: Uint8Array, chosenEncoding?: string): Roster {
  if (bytes.length > MOST_ROSTER_BYTES)
    throw new Error('The roster is over 20 MB, which is too large.');
  if (/^(PK|\xd0\xcf)/.test(String.fromCharCode(...bytes.subarray(0, 2)))) {
    throw new Error('The roster is a spreadsheet or a zip. Use the CSV file that the LMS exports.');
  }
  const table = new Table(bytes);
  const foreign = table.rows.flat().filter(({ raw }) => /[^\0-\x7f]/.test(raw));
  const encoding =
    table.width === 'bytes'
      ? (chosenEncoding ?? encodingOf(foreign.slice(0, 2000).map(({ raw }) => bytesOf(raw))))
      : table.width;
  const decoder = new TextDecoder(encoding);
  const textOf = (cell: Cell | undefined): string => {
    const raw = cell?.raw ?? '';
    return (table.width === 'bytes' ? decoder.decode(bytesOf(raw)) : raw).trim().normalize('NFC');
  };

  // A title may stand above the header.
  const filled = table.rows.filter((row) => row.some((cell) => textOf(cell) !== ''));
  const headerAt = filled.findIndex((row) => row.filter((cell) => textOf(cell) !== '').length >= 3);
  if (headerAt === -1) throw new Error(filled.length === 0 ? 'The roster is empty.' : NOT_A_ROSTER);
  const headers = (filled[headerAt] ?? []).map(textOf);
  const rows = filled.slice(headerAt + 1).map((row) => ({ row, texts: row.map(textOf) }));

  const layout = asCanvas(headers, rows) ?? asMoodle(headers, rows);
  if (!layout && rows.length > 0) throw new Error(NOT_A_ROSTER);
  if (!layout || layout.people.length === 0) throw new Error('The roster lists no students.');
  const seen = new Set<string>();
  for (const { key, name } of layout.people) {
    if (seen.has(key))
      throw new Error(
        `The roster lists the number ${key.replace(/.*:/, '')} twice, the second time for “${name}”.`,
      );
    seen.add(key);
  }
  const decoders = encoding.startsWith('utf')
    ? []
    : Object.keys(CODE_PAGES).map((page) => new TextDecoder(page));
  const people = layout.people.map((person) => {
    const cell = person.row.find((each) => textOf(each) === person.name);
    return {
      ...person,
      spellings: [
        person.name,
        ...decoders.flatMap((other) => (cell ? other.decode(bytesOf(cell.raw)) : [])),
      ],
    };
  });
  return { ...layout, people, table, encoding, headers, textOf };
}

const NOT_A_ROSTER =
  'This is not a Canvas gradebook, which starts with Student and ID, nor a Moodle grading worksheet, which starts with Identifier.';

type Rows = readonly { readonly row: readonly Cell[]; readonly texts: readonly string[] }[];
type Layout = Pick<Roster, 'lms' | 'gradeColumns' | 'maximumOf'> & {
  readonly people: readonly Omit<Roster['people'][number], 'spellings'>[];
};

function mostHave(rows: Rows, column: number, pattern: RegExp): boolean {
  const texts = rows.map(({ texts }) => texts[column] ?? '').filter(Boolean);
  return texts.filter((text) => pattern.test(text)).length > texts.length / 2;
}

function asCanvas(headers: readonly string[], rows: Rows): Layout | null {
  const named = headers.findIndex((header) => header.toUpperCase() === 'ID');
  const isMoodle =
    headers.some((header) => MOODLE_WORDS.grade.test(header)) && mostHave(rows, 0, PARTICIPANT);
  const idColumn =
    named !== -1
      ? named
      : isMoodle
        ? undefined
        : [1, 2].find((column) => mostHave(rows, column, CANVAS_ID));
  if (idColumn === undefined) return null;

  // The posting and points rows have no ID.
  const others = rows.filter(({ texts }) => !texts[idColumn]);
  const maxima =
    others.findLast(({ texts }) => texts.some((text) => NUMBER.test(text)))?.texts ?? [];
  const section = headers.findIndex((header) => /^section$/i.test(header));
  const isAssignment = (column: number): boolean =>
    /\(\d+\)$/.test(headers[column] ?? '') ||
    NUMBER.test(maxima[column] ?? '') ||
    (section !== -1 &&
      column > section &&
      !maxima[column] &&
      !/^$|(score|grade|points)$/i.test(headers[column] ?? ''));
  const gradeColumns = [...headers.keys()].filter(
    (column) => column > idColumn && isAssignment(column),
  );

  const people = rows
    .filter((row) => !others.includes(row))
    .map(({ row, texts }) => {
      const name = texts.slice(0, idColumn).filter(Boolean).join(', ');
      const [, id] = CANVAS_ID.exec(texts[idColumn] ?? '') ?? [];
      if (!id) {
        throw new Error(
          `The ID of “${name}” is “${texts[idColumn] ?? ''}”, not a whole number. A spreadsheet may have changed it: export the gradebook again.`,
        );
      }
      const ids = texts.slice(idColumn, section !== -1 ? section : gradeColumns[0]);
      return {
        key: `canvas:${String(BigInt(id))}`,
        name,
        ids: withLogins(ids),
        identifier: '',
        group: '',
        status: '',
        row,
      };
    });
  return { lms: 'canvas', people, gradeColumns, maximumOf: (column) => maxima[column] ?? '' };
}

function asMoodle(headers: readonly string[], rows: Rows): Layout | null {
  const first = headers.findIndex(Boolean);
  if (!mostHave(rows, first, PARTICIPANT)) return null;
  const columnOf = (word: RegExp): number => headers.findIndex((header) => word.test(header));
  const [group, status, grade] = [MOODLE_WORDS.group, MOODLE_WORDS.status, MOODLE_WORDS.grade].map(
    columnOf,
  ) as [number, number, number];
  // Under blind marking there are no names.
  const name = status === first + 1 ? first : Math.max(columnOf(MOODLE_WORDS.name), first + 1);

  const people = rows.flatMap(({ row, texts }) => {
    const [, id] = PARTICIPANT.exec(texts[first] ?? '') ?? [];
    const ids = texts.slice(name + 1, status === -1 ? name + 2 : status);
    return id
      ? {
          key: `moodle:${String(BigInt(id))}`,
          name: texts[name] ?? '',
          identifier: texts[first] ?? '',
          ids: withLogins(ids),
          group: texts[group] ?? '',
          status: texts[status] ?? '',
          row,
        }
      : [];
  });
  const maximumOf = (column: number): string => {
    // In every language it comes just after the grade.
    const named = columnOf(MOODLE_WORDS.maximum);
    const maxima = new Set(
      rows.map(({ texts }) => texts[named === -1 ? column + 1 : named] ?? '').filter(Boolean),
    );
    return maxima.size === 1 ? ([...maxima][0] ?? '') : '';
  };
  return {
    lms: 'moodle',
    people,
    maximumOf,
    gradeColumns: grade !== -1 ? [grade] : [...headers.keys()].filter((column) => column > name),
  };
}

/** An address's first part is often the student's id. */
function withLogins(ids: readonly string[]): string[] {
  return ids.flatMap((id) => [id, id.replace(/@.*/, '')]).filter(Boolean);
}
