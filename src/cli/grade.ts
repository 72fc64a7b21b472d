import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { readAssignment, titleOfPart, totalOf } from '../course/assignment/assignment.ts';
import { assess, FLAGS, type Assessment } from '../course/grading/assess.ts';
import { describeConflict } from '../course/grading/describeConflict.ts';
import { CONCERNS } from '../course/grading/papers.ts';
import {
  feedbackFiles,
  gradesOf,
  mistakesCsv,
  plainCsv,
  reviewCsv,
  STATES,
} from '../course/grading/exports.ts';
import type { Grading } from '../course/grading/format.ts';
import {
  confirmClearGroups,
  mergeGradings,
  readGrading,
  startGrading,
  withoutResults,
} from '../course/grading/grading.ts';
import { readArrivals, withArrivals } from '../course/grading/intake.ts';
import { Marker } from '../course/grading/Marker.ts';
import { scaledTotal, fillGradebook } from '../course/lms/gradebook.ts';
import { readRoster, type Roster } from '../course/lms/roster.ts';
import { jsonBytes } from '../course/readJson.ts';
import { loadCatalogue, type Catalogue } from '../exercise/catalogue.ts';
import { decodeText } from '../files/text.ts';
import { fileProblem, UsageError, type Command } from './command.ts';
import { chooseColumn, choosePart, readGradeOptions, type GradeOptions } from './gradeOptions.ts';
import { readFiles, readInput } from './readInput.ts';
import { startWorker } from './startWorker.ts';

const STATE_FILE = 'grading.json';

/** Students' words must not move the cursor or start a line of their own. */
function say(line: string): void {
  console.log(line.replace(/\p{Cc}/gu, ' '));
}

function wrongCall(error: unknown): never {
  throw new UsageError(fileProblem(error));
}

export const gradeCommand: Command = {
  usage: 'grade --assignment A.json [--roster R.csv] HANDINS.zip --out DIR',
  summary: [
    'Grade a class. Writes DIR/gradebook.csv, feedback, and a list to review. Options:',
    '  --part N, --column N   which part, and which gradebook column, if the files do not show it',
    '  --replace              overwrite grades that the roster already has',
    '  --confirm-groups       accept each group whose members are all in the roster',
    '  --merge grading.json   take in marks and decisions from /teach/grade/',
    "  --no-scale             do not scale points to the column's maximum",
    "  --comments             also fill Moodle's empty feedback cells",
    "  --encoding NAME        the roster's code page, such as windows-1254",
  ].join('\n      '),

  async run(args: string[]): Promise<number> {
    const options = readGradeOptions(args);
    const catalogue = await loadCatalogue();
    let grading = await openGrading(options, catalogue);
    const { assignment } = grading;
    const roster =
      options.roster === undefined
        ? null
        : await readInput(options.roster, (bytes) => readRoster(bytes, options.encoding));
    const arrivals = await readArrivals(await readFiles(options.files)).catch(wrongCall);
    const part = choosePart(
      assignment,
      arrivals.length > 0 ? arrivals : grading.submissions,
      options.part,
    );
    const column = roster && chooseColumn(roster, assignment, part, options.column);
    await mkdir(join(options.out, 'feedback'), { recursive: true }).catch((error: unknown) => {
      throw new UsageError(`Cannot write to ${options.out}: ${fileProblem(error)}.`);
    });

    grading = withArrivals(grading, part, arrivals);
    await markWithProgress(grading, catalogue);
    if (options['confirm-groups'])
      confirmClearGroups(grading, assess(grading, part, roster, catalogue));
    const assessment = assess(grading, part, roster, catalogue);

    say(titleOfPart(assignment, part));
    const files = {
      [STATE_FILE]: jsonBytes(grading),
      'gradebook.csv':
        roster && column !== null
          ? gradebookOf(assessment, { roster, column, options, catalogue })
          : plainCsv(assessment, catalogue),
      'scores.csv': plainCsv(assessment, catalogue),
      'review.csv': reviewCsv(assessment),
      'mistakes.csv': mistakesCsv(assessment, catalogue),
      ...Object.fromEntries(
        feedbackFiles(assignment, assessment, catalogue).map(({ name, bytes }) => [
          join('feedback', name),
          bytes,
        ]),
      ),
    };
    for (const [name, bytes] of Object.entries(files)) {
      // A run that is stopped half way must not spoil the last one's files.
      await writeFile(join(options.out, 'unfinished.tmp'), bytes);
      await rename(join(options.out, 'unfinished.tmp'), join(options.out, name));
    }
    summarise(assessment, options.out);
    return 0;
  },
};

/** An earlier run in the same folder gives its salt, its files and its decisions. */
async function openGrading(
  { assignment: file, out, merge = [] }: GradeOptions,
  catalogue: Catalogue,
): Promise<Grading> {
  const assignment = await readInput(file, (bytes) =>
    readAssignment(decodeText(bytes).text, catalogue),
  );
  let grading = startGrading(assignment);
  for (const path of [...[join(out, STATE_FILE)].filter(existsSync), ...merge]) {
    const merged = await readInput(path, (bytes) =>
      mergeGradings(grading, readGrading(decodeText(bytes).text, catalogue)),
    );
    for (const conflict of merged.conflicts)
      say(`Decided twice: ${describeConflict(conflict, merged.grading, catalogue)}`);
    grading = merged.grading;
  }
  if (grading.assignment.editedAt > assignment.editedAt)
    say(`Using ${file}, though this class was last graded with a later edit of it.`);
  return { ...grading, assignment, submissions: withoutResults(grading.submissions) };
}

async function markWithProgress(grading: Grading, catalogue: Catalogue): Promise<void> {
  const marker = new Marker(catalogue, startWorker, availableParallelism());
  try {
    await marker.markAll(grading, (done, total) => {
      const line = `Graded ${String(done)} of ${String(total)} hand-ins`;
      if (process.stderr.isTTY) process.stderr.write(`\r${line}${done === total ? '\n' : ''}`);
      else if (done === total || (done > 0 && done % 20 === 0)) console.error(line);
    });
  } finally {
    marker.end();
  }
}

function gradebookOf(
  assessment: Assessment,
  {
    roster,
    column,
    options,
    catalogue,
  }: { roster: Roster; column: number; options: GradeOptions; catalogue: Catalogue },
): Uint8Array {
  const total = totalOf(assessment.part.items);
  const maximum = options['no-scale'] ? total : scaledTotal(roster, column, total);
  const { replace: replaces = false, comments: addsComments = false } = options;
  const { bytes, clashes, filled } = fillGradebook(roster, {
    column,
    replaces,
    addsComments,
    scale: maximum / total || 1,
    grades: gradesOf(assessment, catalogue),
  });

  say(
    `Filled ${String(filled)} of ${String(roster.people.length)} cells in the column "${roster.headers[column] ?? ''}".`,
  );
  if (!roster.encoding.startsWith('utf'))
    say(`Read the roster as ${roster.encoding}. If names look wrong, give --encoding.`);
  if (maximum !== total)
    say(
      `Scaled from ${String(total)} points to the column's ${String(maximum)}. Add --no-scale to stop that.`,
    );
  for (const clash of clashes) {
    say(
      replaces
        ? `Replaced ${clash.old} by ${clash.new} for ${clash.name}.`
        : `Kept the existing ${clash.old} for ${clash.name}, who earned ${clash.new}. Add --replace to overwrite it.`,
    );
  }
  return bytes;
}

function summarise({ standings, papers }: Assessment, out: string): void {
  for (const [state, words] of Object.entries(STATES)) {
    const count = standings.filter((standing) => standing.state === state).length;
    if (count > 0) say(`${words}: ${String(count)}`);
  }
  for (const [flag, words] of Object.entries(FLAGS)) {
    const names = standings
      .filter(({ flags }) => flags.some((each) => each === flag))
      .map(({ person }) => person.name);
    if (names.length > 0) say(`${words}, with nothing deducted: ${names.join('; ')}`);
  }
  for (const { concerns, submission } of papers) {
    for (const { kind, text } of concerns)
      say(`Review: ${submission.path}: ${CONCERNS[kind]}. ${text}`);
  }
  if (
    papers.some(({ concerns }) => concerns.length > 0) ||
    standings.some(({ state }) => state === 'to-mark')
  ) {
    say(
      `Those to review or mark are left blank. Drop ${join(out, STATE_FILE)} on the site's /teach/grade/ to settle them.`,
    );
  }
}
