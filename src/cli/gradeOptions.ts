import { parseArgs } from 'node:util';
import { titleOfPart } from '../course/assignment/assignment.ts';
import type { Assignment, Part } from '../course/assignment/format.ts';
import type { Grading } from '../course/grading/format.ts';
import { columnFor, ColumnSettings } from '../course/grading/handBack.ts';
import { likelyPart, type Arrival } from '../course/grading/intake.ts';
import { numberIn } from '../course/lms/cells.ts';
import type { Choices } from '../course/lms/gradebook.ts';
import { NO_GRADE_COLUMN, type GradeColumn, type Roster } from '../course/lms/roster.ts';
import { UsageError } from './command.ts';

export interface GradeOptions {
  readonly assignment: string;
  readonly out: string;
  readonly files: readonly string[];
  readonly roster?: string;
  readonly part?: string;
  readonly column?: string;
  readonly encoding?: string;
  readonly thresholds?: string;
  readonly merge?: readonly string[];
  readonly replace?: boolean;
  readonly regrade?: boolean;
  readonly individually?: boolean;
  readonly comments?: boolean;
  readonly 'confirm-groups'?: boolean;
  readonly 'no-scale'?: boolean;
}

export function readGradeOptions(args: string[]): GradeOptions {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      assignment: text,
      out: text,
      roster: text,
      part: text,
      column: text,
      encoding: text,
      thresholds: text,
      merge: { ...text, multiple: true },
      replace: flag,
      regrade: flag,
      individually: flag,
      comments: flag,
      'confirm-groups': flag,
      'no-scale': flag,
    },
  });
  const { assignment, out } = values;
  if (!assignment) throw new UsageError('Name the assignment’s file: --assignment A.json.');
  if (!out) throw new UsageError('Name a folder for the results: --out DIR.');
  if (positionals.length === 0 && !values.merge && !values.regrade)
    throw new UsageError('Name the LMS’s zip, or the hand-in files.');
  return { ...values, assignment, out, files: positionals };
}

export function choosePart(
  assignment: Assignment,
  arrivals: readonly Arrival[],
  named: string | undefined,
): Part {
  const part =
    named === undefined
      ? likelyPart(assignment, arrivals)
      : assignment.parts.find(({ id, title }, i) => [id, title, String(i + 1)].includes(named));
  if (part) return part;
  const parts = assignment.parts.map(({ title }, i) => `${String(i + 1)} (${title})`).join(', ');
  throw new UsageError(
    `${named === undefined ? 'The files do not show which part to grade.' : `There is no part "${named}".`} Choose with --part: ${parts}.`,
  );
}

/** The options overrule what was said on the grading page. */
export function choicesFor(
  roster: Roster,
  { assignment, decisions }: Grading,
  part: Part,
  options: GradeOptions,
): Choices {
  const column =
    options.column === undefined
      ? columnFor({ assignment, part }, roster, decisions)
      : columnNamed(roster, options.column);
  if (!column)
    throw new UsageError(whyNoColumn(roster, options.column ?? titleOfPart(assignment, part)));
  const { choices } = new ColumnSettings(part, roster, column, decisions);
  const thresholds =
    options.thresholds
      ?.trim()
      .split(/[\s;]+/)
      .map(numberIn) ?? choices.thresholds;
  if (thresholds?.some(Number.isNaN))
    throw new UsageError('--thresholds takes numbers with spaces between them, such as "5 8.5".');
  return {
    column,
    thresholds,
    replaces: options.replace ?? false,
    scales: choices.scales && !options['no-scale'],
    addsComments: options.comments ?? choices.addsComments,
    isGradedIndividually: options.individually ?? choices.isGradedIndividually,
  };
}

function columnNamed({ gradeColumns }: Roster, name: string): GradeColumn | undefined {
  const [match, rival] = gradeColumns.filter(({ header, index }) =>
    [header, header.replace(/\s*\(\d+\)$/, ''), String(index + 1)].includes(name.normalize('NFC')),
  );
  return rival ? undefined : match;
}

function whyNoColumn({ lms, gradeColumns }: Roster, name: string): string {
  if (gradeColumns.length === 0) return NO_GRADE_COLUMN[lms];
  const choices = gradeColumns.map(({ index, header }) => `${String(index + 1)} (${header})`);
  return `No single grade column is called "${name}". Choose with --column: ${choices.join(', ')}.`;
}
