// Moodle's offline grading worksheet. Its headers are in the teacher's language, so its columns are
// known by their order and by what they hold:
//   Identifier, [name, ids], Status, [3 dates], [Group], [markers], Grade, [Maximum or Scale],
//   [workflow], Can be changed, [Modified (submission), [online text]], Modified (grade), [Feedback]
import { numberIn, textOf, type Rows } from './cells.ts';
import { withLogins, type GradeColumn, type MoodleSheet, type RosterRow } from './roster.ts';

/** Such as `Participant 501` or `参加者501`. */
const IDENTIFIER = /^(\p{L}\D*)(\d+)$/u;
/** Between the parts of a status, such as `Submitted for grading - 2 hours late`. */
export const STATUS_JOINT = / [-–—] /;

/** Between a scale's labels. The download turns each line break into three spaces. */
const LABEL_JOINT = /\n| {3}/;

/** One column's texts, a row each. */
type Column = readonly string[];

/** Null if it is not Moodle's. */
export function readMoodleSheet(all: Rows): MoodleSheet | null {
  const rows = participantsIn(all);
  const headers = rows[0]
    ? all[all.indexOf(rows[0]) - 1]
    : all.find(([first]) => /^identifier$/i.test(textOf(first)));
  if (!headers || headers.length < 3) return null;
  const columns: Column[] = headers.map((_, index) => rows.map((row) => textOf(row[index])));

  const modifiedColumn = columns.findLastIndex(holdsDates);
  const grade = gradeColumnIn(
    modifiedColumn === -1 ? columns : columns.slice(0, modifiedColumn),
    headers,
  );
  const submittedColumn = columns.findIndex(
    (column, index) => index > (grade?.index ?? Infinity) && holdsDates(column),
  );
  const hasNames = grade?.index !== 2 && !holdsStatuses(columns[1] ?? [], textOf(headers[1]));
  const detailColumns = between(hasNames ? 1 : 0, grade?.index ?? headers.length);
  const idColumns = detailColumns.filter((index) => hasNames && holdsIds(columns[index] ?? []));

  const people = rows.map((cells): RosterRow => ({
    key: `moodle:${String(BigInt(textOf(cells[0]).replace(IDENTIFIER, '$2')))}`,
    name: textOf(cells[hasNames ? 1 : 0]),
    ids: withLogins(idColumns.map((index) => textOf(cells[index]))),
    cells,
  }));
  return {
    lms: 'moodle',
    headers,
    people,
    gradeColumns: grade ? [grade] : [],
    detailColumns,
    changeableColumn: grade && submittedColumn > grade.index + 2 ? submittedColumn - 1 : -1,
    onlineTextColumns: submittedColumn === -1 ? [] : between(submittedColumn, modifiedColumn),
    modifiedColumn,
    feedbackColumn:
      modifiedColumn !== -1 && textOf(headers[modifiedColumn + 1]) ? modifiedColumn + 1 : -1,
  };
}

/** A title such as `Week 1` looks like an identifier too, but the participants share their word. */
function participantsIn(rows: Rows): Rows {
  const wordOf = ([first]: readonly string[]): string | undefined =>
    IDENTIFIER.exec(textOf(first))?.[1];
  const counts = new Map<string, number>();
  for (const word of rows.flatMap((row) => wordOf(row) ?? []))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  const [commonest] = [...counts].sort((a, b) => a[1] - b[1]).at(-1) ?? [];
  return commonest === undefined ? [] : rows.filter((row) => wordOf(row) === commonest);
}

/** The grade stands just before the last column that repeats one positive number, or one list of labels. */
function gradeColumnIn(
  columns: readonly Column[],
  headers: readonly string[],
): GradeColumn | undefined {
  const candidates = columns.flatMap((grades, index): GradeColumn | [] => {
    const [repeated = '', ...others] = new Set(columns[index + 1]);
    if (index < 2 || others.some((other) => numberIn(other) !== numberIn(repeated))) return [];
    const scale = LABEL_JOINT.test(repeated) ? repeated.split(LABEL_JOINT).map(textOf) : null;
    const maximum = scale ? null : numberIn(repeated);
    const isGrade = (text: string): boolean =>
      ['', '-'].includes(text) || (scale ? scale.includes(text) : numberIn(text) >= 0);
    return (scale ?? Number(maximum) > 0) && grades.every(isGrade)
      ? { index, header: textOf(headers[index]), maximum, scale, problem: null }
      : [];
  });
  return candidates.at(-1);
}

function holdsDates(column: Column): boolean {
  const hasDay = /\p{Nd}{4}|\d\d?[/.-]\d\d?[/.-]\d\d/u;
  const isDate = (text: string): boolean =>
    text.length < 80 && hasDay.test(text) && (text.match(/\p{Nd}+/gu) ?? []).length >= 3;
  return column.length > 0 && column.every((text) => text === '-' || isDate(text));
}

/** Under blind marking the status comes second, where the name would. Names seldom repeat. */
function holdsStatuses(column: Column, header: string): boolean {
  const starts = new Set(column.map((text) => text.split(STATUS_JOINT)[0]));
  return /^status$/i.test(header) || (column.length > 2 && starts.size <= column.length / 2);
}

function holdsIds(column: Column): boolean {
  const ids = column.filter(Boolean);
  return (
    new Set(ids).size === ids.length && ids.every((id) => /^\S*[\d@]\S*$|^[a-z._-]+$/.test(id))
  );
}

/** Without either end. */
function between(first: number, last: number): number[] {
  return Array.from({ length: last - first - 1 }, (_, i) => first + 1 + i);
}
