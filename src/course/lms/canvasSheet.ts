// Canvas's gradebook export. Its headers are never translated.
import { numberIn, textOf, type Rows } from './cells.ts';
import { withLogins, type CanvasSheet, type GradeColumn, type RosterRow } from './roster.ts';

/** Excused, and not assigned or still anonymous. */
export const NO_GRADE = {
  EX: 'is excused',
  'N/A': 'is not assigned this, or is still anonymous',
} as const;

const [ID, NAME] = [/^id$/i, /^(student|last ?name|first ?name)$/i];

/** Null if it is not Canvas's. Throws if it is, and cannot be used. */
export function readCanvasSheet(all: Rows): CanvasSheet | null {
  const headerAt = all.findIndex((row) =>
    [ID, NAME].every((name) => columnsCalled(row, name).length > 0),
  );
  const headers = all[headerAt];
  if (!headers) return null;
  const [idColumn = -1] = columnsCalled(headers, ID);
  const [nameColumns, idColumns] = [
    columnsCalled(headers, NAME),
    columnsCalled(headers, /(^| )id$/i),
  ];
  const [sectionColumn = -1] = columnsCalled(headers, /^section$/i);

  // The posting and points rows have no ID, and stand above the students. A row of averages may follow them.
  const rows = all.slice(headerAt + 1);
  const students = rows.filter((row) => textOf(row[idColumn]) !== '');
  const above = students[0] ? rows.slice(0, rows.indexOf(students[0])) : rows;
  const maxima =
    above.findLast((row) =>
      row.some((cell) => /^points possible$/i.test(textOf(cell)) || numberIn(cell) >= 0),
    ) ?? [];

  // Any other column is a note or a total, and writing to a note would replace it.
  const gradeColumns = [...headers.keys()]
    .filter((index) => /\(\d+\)$/.test(textOf(headers[index])) || numberIn(maxima[index]) >= 0)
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

  const people = students.map((cells): RosterRow => {
    const texts = cells.map(textOf);
    const name = nameColumns
      .map((index) => texts[index])
      .filter(Boolean)
      .join(', ');
    // A spreadsheet may have given it decimals.
    const [, id] = /^(\d+)(?:[.,]0{1,2})?$/.exec(texts[idColumn]?.normalize('NFKC') ?? '') ?? [];
    if (!id)
      throw new Error(
        `The ID of “${name}” is “${texts[idColumn] ?? ''}”, not a whole number. A spreadsheet may have changed it: export the gradebook again.`,
      );
    return {
      key: `canvas:${String(BigInt(id))}`,
      name,
      ids: withLogins(idColumns.map((index) => texts[index] ?? '')),
      cells,
    };
  });
  return { lms: 'canvas', headers, people, gradeColumns, sectionColumn };
}

function columnsCalled(row: readonly string[], name: RegExp): number[] {
  return [...row.keys()].filter((index) => name.test(textOf(row[index])));
}

function problemWith(maximum: string, grades: readonly string[]): string | null {
  if (/^\d{1,3}[.,]\d{3}$/.test(maximum))
    return `Its Points Possible is “${maximum}”, whose mark could part thousands or decimals. Export the gradebook again, and do not save it from a spreadsheet.`;
  if (maximum !== '' && Number.isNaN(numberIn(maximum)))
    return `Its Points Possible is “${maximum}”, which is not a number. Export the gradebook again.`;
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
