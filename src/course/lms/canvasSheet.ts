// Canvas's gradebook export. Its headers are never translated.
import { numberIn, textOf, type Rows } from './cells.ts';
import { withLogins, type CanvasSheet, type GradeColumn, type RosterRow } from './roster.ts';

/** Excused, and not assigned or still anonymous. */
export const NO_GRADE = {
  EX: 'is excused',
  'N/A': 'is not assigned this, or is still anonymous',
} as const;

/** Null if it is not Canvas's. Throws if it is, and cannot be used. */
export function readCanvasSheet(all: Rows): CanvasSheet | null {
  const headerAt = all.findIndex((row) => idColumnIn(row) !== -1);
  const headers = all[headerAt];
  if (!headers) return null;
  const idColumn = idColumnIn(headers);
  const sectionColumn = headers.findIndex((header) => /^section$/i.test(textOf(header)));

  // The posting and points rows have no ID, and stand above the students. A row of averages may follow them.
  const rows = all.slice(headerAt + 1);
  const students = rows.filter((row) => textOf(row[idColumn]) !== '');
  const above = students[0] ? rows.slice(0, rows.indexOf(students[0])) : rows;
  const maxima = above.findLast((row) => row.some((cell) => numberIn(cell) >= 0)) ?? [];

  // Any other column is a note or a total, and writing to a note would replace it.
  const gradeColumns = [...headers.keys()]
    .filter(
      (index) =>
        index > idColumn &&
        (/\(\d+\)$/.test(textOf(headers[index])) || numberIn(maxima[index]) >= 0),
    )
    .map((index): GradeColumn => ({
      index,
      header: textOf(headers[index]),
      maximum: numberIn(maxima[index]) || null,
      scale: null,
      problem: problemWith(
        textOf(maxima[index]),
        students.map((row) => textOf(row[index])),
      ),
    }));

  const idsEnd = sectionColumn !== -1 ? sectionColumn : gradeColumns[0]?.index;
  const people = students.map((cells): RosterRow => {
    const texts = cells.map(textOf);
    const name = texts.slice(0, idColumn).filter(Boolean).join(', ');
    // A spreadsheet may have given it decimals.
    const [, id] = /^(\d+)(?:[.,]0{1,2})?$/.exec(texts[idColumn] ?? '') ?? [];
    if (!id)
      throw new Error(
        `The ID of “${name}” is “${texts[idColumn] ?? ''}”, not a whole number. A spreadsheet may have changed it: export the gradebook again.`,
      );
    return {
      key: `canvas:${String(BigInt(id))}`,
      name,
      ids: withLogins(texts.slice(idColumn, idsEnd)),
      cells,
    };
  });
  return { lms: 'canvas', headers, people, gradeColumns, sectionColumn };
}

function idColumnIn(row: readonly string[]): number {
  const start = row.slice(0, 3).map(textOf).join('|');
  return /^student\|id(\||$)/i.test(start)
    ? 1
    : /^last ?name\|first ?name\|id$/i.test(start)
      ? 2
      : -1;
}

function problemWith(maximum: string, grades: readonly string[]): string | null {
  if (/^\d{1,3}[.,]\d{3}$/.test(maximum))
    return `Its Points Possible is “${maximum}”, whose mark could part thousands or decimals. Export the gradebook again, and do not save it from a spreadsheet.`;
  const label = grades.find(
    (grade) =>
      !['', '-'].includes(grade) &&
      !(grade.toUpperCase() in NO_GRADE) &&
      Number.isNaN(numberIn(grade)),
  );
  return label === undefined
    ? null
    : `It holds labels such as “${label}”, not points, and the export does not say what each label takes. In Canvas, display this assignment’s grade as points, and export again.`;
}
