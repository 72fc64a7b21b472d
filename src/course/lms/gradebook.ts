// Which grades go back to the LMS. An import overwrites whatever it names, and the gradebook may have
// changed since the export. So the file names only the cells that are being graded.
import { rounded } from '../assignment/assignment.ts';
import { normalisedId } from '../assignment/studentId.ts';
import { NO_GRADE } from './canvasSheet.ts';
import { numberIn, textOf } from './cells.ts';
import { lockedRows } from './moodleStatus.ts';
import type { GradeColumn, Roster, RosterRow } from './roster.ts';

export interface Grade {
  readonly points: number;
  readonly comment: string;
  /** The keys of all who share the hand-in. */
  readonly group: readonly string[];
}

/** What the instructor has said, much of it because no export says it. */
export interface Choices {
  readonly column: GradeColumn;
  readonly scales: boolean;
  readonly replaces: boolean;
  readonly addsComments: boolean;
  /** For a scale or a pass/fail column: the least points for each step above the lowest. */
  readonly thresholds: readonly number[] | null;
  /** Otherwise Canvas gives one member's grade to the whole group. */
  readonly isGradedIndividually: boolean;
}

export interface Entry {
  readonly row: RosterRow;
  readonly grade: Grade;
  /** A number, or a label of the scale. */
  readonly value: number | string;
}

export interface Plan {
  readonly entries: readonly Entry[];
  /** Those whose grade in the export differs. They are among the entries only if it is to be replaced. */
  readonly clashes: readonly Entry[];
  readonly leftOut: readonly { readonly name: string; readonly why: string }[];
  /** Canvas groups whose members would not all get the same. */
  readonly hasUnevenGroups: boolean;
}

/** `titles` are what it may be called, likeliest first. Null if the instructor must choose. */
export function likelyColumn(
  { lms, gradeColumns }: Roster,
  titles: readonly string[],
): GradeColumn | null {
  const isCalled =
    (title: string) =>
    ({ header }: GradeColumn): boolean =>
      normalisedId(header.replace(/\(\d+\)$/, '')) === normalisedId(title);
  // A Moodle worksheet is for one assignment. A Canvas gradebook's only column may be another's.
  const named = titles.map((title) => gradeColumns.filter(isCalled(title)));
  const [only, rival] =
    lms === 'moodle' ? gradeColumns : (named.find(({ length }) => length > 0) ?? []);
  return rival ? null : (only ?? null);
}

/** Why no grade can be written yet, if that is so. */
export function obstacleTo(
  { column: { problem, scale }, thresholds }: Choices,
  total: number,
): string | null {
  if (problem) return problem;
  if (scale && thresholds?.length !== scale.length - 1)
    return `It is graded on a scale (${scale.join(', ')}), and Moodle skips numbers there. Give the least points for each label above the lowest.`;
  if (!scale && thresholds && thresholds.length !== 1)
    return 'A complete/incomplete column needs one number: the least points that pass.';
  const isRising =
    thresholds?.every((least, i) => least > (thresholds[i - 1] ?? -1) && least <= total) ?? true;
  return isRising
    ? null
    : `The least points must rise from one step to the next, and be at most ${String(total)}.`;
}

/** `grades` are by person, out of `total`. */
export function planImport(
  roster: Roster,
  grades: ReadonlyMap<string, Grade>,
  total: number,
  choices: Choices,
): Plan {
  const { index, maximum } = choices.column;
  const locked = roster.lms === 'moodle' ? lockedRows(roster) : null;
  const oldOf = ({ cells }: RosterRow): string => textOf(cells[index]);
  const noGrade = (row: RosterRow): string | undefined =>
    roster.lms === 'canvas'
      ? (NO_GRADE as Record<string, string>)[oldOf(row).toUpperCase()]
      : undefined;
  const whyNot = ({ row, value }: Entry): string | undefined => {
    if (locked?.get(row) === 'surely') return 'has a grade that Moodle says cannot be changed';
    if (locked && typeof value === 'number' && value > (maximum ?? Infinity))
      return `has ${String(value)}, and Moodle takes no more than ${String(maximum)}`;
    return noGrade(row);
  };
  const clashes = ({ row, value }: Entry): boolean =>
    !['', '-', value].includes(oldOf(row)) && numberIn(oldOf(row)) !== value;

  const graded = (obstacleTo(choices, total) ? [] : roster.people).flatMap((row): Entry | [] => {
    const grade = grades.get(row.key);
    return grade ? { row, grade, value: valueOf(grade.points, total, choices) } : [];
  });
  const possible = graded.filter((entry) => !whyNot(entry));
  const wanted = possible.filter((entry) => choices.replaces || !clashes(entry));

  // Canvas spreads a grade over the group, except to those who are excused or not assigned.
  const values = new Map(wanted.map(({ row, value }) => [row.key, value]));
  const exempt = new Set(roster.people.filter(noGrade).map(({ key }) => key));
  const uneven = wanted.filter(
    ({ grade, value }) =>
      roster.lms === 'canvas' &&
      grade.group.some((key) => !exempt.has(key) && values.get(key) !== value),
  );
  const heldBack = new Set(choices.isGradedIndividually ? [] : uneven);

  return {
    entries: wanted.filter((entry) => !heldBack.has(entry)),
    clashes: possible.filter(clashes),
    leftOut: graded.flatMap((entry) => {
      const why = heldBack.has(entry)
        ? 'is in a group whose grades differ, and Canvas would give one grade to them all'
        : whyNot(entry);
      return why ? { name: entry.row.name, why } : [];
    }),
    hasUnevenGroups: uneven.length > 0,
  };
}

function valueOf(
  points: number,
  total: number,
  { column: { maximum, scale }, scales, thresholds }: Choices,
): number | string {
  if (!thresholds)
    return scales && maximum && total > 0 ? rounded((points * maximum) / total) : points;
  const step = thresholds.filter((least) => points >= least).length;
  // In a pass/fail column Canvas turns any number above 0 into full marks.
  return scale?.[step] ?? step * (maximum ?? 1);
}

/** The value as the column takes it. */
export function cellFor({ value }: Entry, decimalMark = '.'): string {
  return typeof value === 'string' ? value : value.toFixed(2).replace('.', decimalMark);
}

export interface ImportRows {
  readonly rows: string[][];
  readonly secondRows?: string[][] | undefined;
  readonly advice: readonly (string | false)[];
}
