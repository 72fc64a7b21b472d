import { parseArgs } from 'node:util';
import { titleOfPart } from '../course/assignment/assignment.ts';
import type { Assignment, Part } from '../course/assignment/format.ts';
import { columnFor } from '../course/grading/exports.ts';
import { likelyPart, type Arrival } from '../course/grading/intake.ts';
import type { Roster } from '../course/lms/roster.ts';
import { UsageError } from './command.ts';

export interface GradeOptions {
  readonly assignment: string;
  readonly out: string;
  readonly files: readonly string[];
  readonly roster?: string;
  readonly part?: string;
  readonly column?: string;
  readonly encoding?: string;
  readonly merge?: readonly string[];
  readonly replace?: boolean;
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
      merge: { ...text, multiple: true },
      replace: flag,
      comments: flag,
      'confirm-groups': flag,
      'no-scale': flag,
    },
  });
  const { assignment, out } = values;
  if (!assignment) throw new UsageError('Name the assignment’s file: --assignment A.json.');
  if (!out) throw new UsageError('Name a folder for the results: --out DIR.');
  if (positionals.length === 0 && !values.merge)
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

export function chooseColumn(
  roster: Roster,
  assignment: Assignment,
  part: Part,
  named: string | undefined,
): number {
  const { headers, gradeColumns } = roster;
  const isNamed = (column: number): boolean =>
    [headers[column], headers[column]?.replace(/\s*\(\d+\)$/, ''), String(column + 1)].includes(
      named?.normalize('NFC'),
    );
  const [match, rival] =
    named === undefined
      ? [columnFor(roster, assignment, part) ?? undefined]
      : gradeColumns.filter(isNamed);
  if (match !== undefined && rival === undefined) return match;
  if (gradeColumns.length === 0)
    throw new UsageError(
      'The roster has no assignment column. Create the assignment in the LMS, and export again.',
    );
  const choices = gradeColumns
    .map((column) => `${String(column + 1)} (${headers[column] ?? ''})`)
    .join(', ');
  throw new UsageError(
    `No single grade column is called "${named ?? titleOfPart(assignment, part)}". Choose with --column: ${choices}.`,
  );
}
