import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { readInstructorsFile, titleOfPart } from '../course/assignment/assignment.ts';
import type { Assignment } from '../course/assignment/format.ts';
import { assess } from '../course/grading/assess.ts';
import { changeAsText, changesBetweenAssessments } from '../course/grading/changes.ts';
import { mistakesCsv, plainCsv, reviewCsv } from '../course/grading/exports.ts';
import { feedbackFiles } from '../course/grading/feedback.ts';
import type { Grading } from '../course/grading/format.ts';
import { readGrading } from '../course/grading/gradingFile.ts';
import { startGrading, withoutResults, withRulings } from '../course/grading/grading.ts';
import { handBack } from '../course/grading/handBack.ts';
import { foreignAssignment, readBatches, withBatch } from '../course/grading/intake.ts';
import { Marker } from '../course/grading/Marker.ts';
import { conflictsBetween } from '../course/grading/conflicts.ts';
import { mergeGradings } from '../course/grading/merge.ts';
import { confirmClearGroups } from '../course/grading/rulings.ts';
import { readRoster } from '../course/lms/readRoster.ts';
import type { Roster } from '../course/lms/roster.ts';
import { jsonBytes } from '../course/readJson.ts';
import { loadCatalogue, type Catalogue } from '../exercise/catalogue.ts';
import { decodeText } from '../files/text.ts';
import { writeZip } from '../files/zip.ts';
import { fileProblem, UsageError, type Command } from './command.ts';
import { choicesFor, choosePart, readGradeOptions, type GradeOptions } from './gradeOptions.ts';
import { reportGradebook, reportStandings, say } from './gradeReport.ts';
import { readFiles, readInput } from './readInput.ts';
import { startWorker } from './startWorker.ts';

const STATE_FILE = 'grading.json';
const SECOND_GRADEBOOK = 'gradebook-2.csv';

export const gradeCommand: Command = {
  usage: 'grade --assignment A.json [--roster R.csv] HANDINS.zip --out DIR',
  summary: [
    'Grade a class. Writes DIR/gradebook.csv, feedback, and a list to review. Options:',
    '  --part N, --column N   which part, and which gradebook column, if the files do not show it',
    '  --replace              overwrite grades that the roster already has',
    '  --regrade              run the code of earlier hand-ins again too',
    '  --confirm-groups       accept each group whose names and ids all match the roster',
    '  --merge grading.json   take in marks and decisions from /teach/grade/',
    "  --no-scale             do not scale points to the column's maximum",
    '  --thresholds "5 8"     for a pass/fail column or a scale: the least points for each step up',
    "  --individually         Canvas grades this group assignment's members one by one",
    "  --comments             also fill Moodle's empty feedback cells",
    "  --encoding NAME        the roster's code page, such as windows-1254",
  ].join('\n      '),

  async run(args: string[]): Promise<number> {
    const options = readGradeOptions(args);
    const catalogue = await loadCatalogue();
    const assignment = await readInput(options.assignment, (bytes) =>
      readInstructorsFile(decodeText(bytes).text, catalogue),
    );
    const roster =
      options.roster === undefined
        ? null
        : await readInput(options.roster, (bytes) => readRoster(bytes, options.encoding));
    const { earlier, merged } = await openGrading(assignment, roster, options, catalogue);
    const batches = await readBatches(await readFiles(options.files)).catch((error: unknown) => {
      throw new UsageError(fileProblem(error));
    });
    const arrivals = batches.flatMap((batch) => batch.arrivals);
    const part = choosePart(
      assignment,
      arrivals.length > 0 ? arrivals : merged.submissions,
      options.part,
    );
    const choices = roster && choicesFor(roster, merged, part, options);
    for (const batch of batches) {
      const other = foreignAssignment(assignment, batch);
      if (other)
        say(
          `Most of ${batch.name} is for ${other.id === assignment.id ? 'another edition of ' : ''}“${other.title}”. It changes no grade.`,
        );
    }
    await mkdir(join(options.out, 'feedback'), { recursive: true }).catch((error: unknown) => {
      throw new UsageError(`Cannot write to ${options.out}: ${fileProblem(error)}.`);
    });

    let grading = batches.reduce((next, batch) => withBatch(next, part, batch), merged);
    grading = await markWithProgress(
      options.regrade ? withoutResults(grading) : grading,
      catalogue,
    );
    if (options['confirm-groups'])
      grading = withRulings(grading, confirmClearGroups(assess(grading, part, roster, catalogue)));
    const assessment = assess(grading, part, roster, catalogue);
    const gradebook = roster && choices && handBack(assessment, roster, choices, catalogue);
    const feedback = feedbackFiles(assessment, catalogue, gradebook?.withheld);
    const uploadable = feedback.filter(({ isForLms }) => isForLms);

    await writeAll(options.out, {
      [STATE_FILE]: jsonBytes(grading),
      'gradebook.csv': gradebook?.bytes ?? plainCsv(assessment, catalogue),
      ...(gradebook?.secondBytes && { [SECOND_GRADEBOOK]: gradebook.secondBytes }),
      'scores.csv': plainCsv(assessment, catalogue),
      'review.csv': reviewCsv(assessment),
      'mistakes.csv': mistakesCsv(assessment, catalogue),
      'feedback.zip': await writeZip(uploadable),
      ...Object.fromEntries(feedback.map(({ name, bytes }) => [join('feedback', name), bytes])),
    });

    say(titleOfPart(assignment, part));
    const earlierPart = earlier?.assignment.parts.find(({ id }) => id === part.id);
    const before = earlier && earlierPart ? [assess(earlier, earlierPart, roster, catalogue)] : [];
    for (const change of changesBetweenAssessments(before, [assessment], catalogue))
      say(`Changed since the last run: ${changeAsText(change)}`);
    if (gradebook) reportGradebook(gradebook, assessment, roster, choices);
    reportStandings(assessment, feedback, join(options.out, STATE_FILE));
    return 0;
  },
};

/** An earlier run in the same folder gives its salt, its files, its results and its decisions. */
async function openGrading(
  assignment: Assignment,
  roster: Roster | null,
  { out, merge = [], assignment: file }: GradeOptions,
  catalogue: Catalogue,
): Promise<{ earlier: Grading | null; merged: Grading }> {
  let [earlier, merged] = [null as Grading | null, startGrading(assignment)];
  for (const path of [...[join(out, STATE_FILE)].filter(existsSync), ...merge]) {
    const theirs = await readInput(path, (bytes) => readGrading(decodeText(bytes).text, catalogue));
    if (theirs.assignment.id !== assignment.id)
      throw new UsageError(
        `Cannot use ${path}: it is the grading of another assignment, “${theirs.assignment.title}”.`,
      );
    const both = mergeGradings(merged, theirs);
    const assessments = both.assignment.parts.map((part) => assess(both, part, roster, catalogue));
    for (const conflict of conflictsBetween(merged, theirs, assessments, catalogue))
      say(`Decided twice: ${conflict}`);
    if (!merge.includes(path)) earlier = theirs;
    merged = both;
  }
  if (merged.assignment.editedAt > assignment.editedAt)
    say(`Using ${file}, though this class was last graded with a later edition of it.`);
  return { earlier, merged: { ...merged, assignment } };
}

async function markWithProgress(grading: Grading, catalogue: Catalogue): Promise<Grading> {
  const marker = new Marker(catalogue, startWorker, availableParallelism());
  try {
    return await marker.markAll(grading, (done, total) => {
      const line = `Graded ${String(done)} of ${String(total)} hand-ins`;
      if (process.stderr.isTTY) process.stderr.write(`\r${line}${done === total ? '\n' : ''}`);
      else if (done === total || (done > 0 && done % 20 === 0)) console.error(line);
    });
  } finally {
    marker.end();
  }
}

async function writeAll(out: string, files: Readonly<Record<string, Uint8Array>>): Promise<void> {
  for (const [name, bytes] of Object.entries(files)) {
    // A run that is stopped half way must not spoil the last one's files.
    await writeFile(join(out, 'unfinished.tmp'), bytes);
    await rename(join(out, 'unfinished.tmp'), join(out, name));
  }
  // An earlier run's file would be uploaded with the rest, with a grade that no longer holds.
  const uploads = (await readdir(join(out, 'feedback'))).filter((name) =>
    name.endsWith('_feedback.txt'),
  );
  for (const name of [SECOND_GRADEBOOK, ...uploads.map((upload) => join('feedback', upload))])
    if (!(name in files)) await rm(join(out, name), { force: true });
}
