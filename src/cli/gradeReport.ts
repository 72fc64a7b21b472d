// What `picklab grade` prints.
import { totalOf } from '../course/assignment/assignment.ts';
import type { Assessment } from '../course/grading/assess.ts';
import { FLAGS, STATES } from '../course/grading/standing.ts';
import { reviewRows } from '../course/grading/exports.ts';
import type { FeedbackFile } from '../course/grading/feedback.ts';
import type { HandBack } from '../course/grading/handBack.ts';
import { textOf } from '../course/lms/cells.ts';
import { namesToCheck } from '../course/lms/codePages.ts';
import { cellFor, type Choices } from '../course/lms/gradebook.ts';
import type { Roster } from '../course/lms/roster.ts';

/** Students' words must not move the cursor or start a line of their own. */
export function say(line: string): void {
  console.log(line.replace(/\p{Cc}/gu, ' '));
}

export function reportGradebook(
  { entries, clashes, leftOut, advice, obstacle, hasUnevenGroups }: HandBack,
  { part }: Assessment,
  roster: Roster,
  choices: Choices,
): void {
  const { column, scales, replaces, thresholds, isGradedIndividually } = choices;
  const [total, names] = [totalOf(part.items), namesToCheck(roster)];
  say(
    `Filled ${String(entries.length)} of ${String(roster.people.length)} cells in the column "${column.header}".`,
  );
  if (obstacle)
    say(`No grade was written. ${obstacle}${column.problem ? '' : ' Use --thresholds.'}`);
  if (names)
    say(
      `Read the roster as ${roster.encoding}: ${names.join('; ')}. If these names look wrong, give --encoding.`,
    );
  if (scales && !thresholds && column.maximum && column.maximum !== total)
    say(
      `Scaled from ${String(total)} points to the column's ${String(column.maximum)}. Add --no-scale to stop that.`,
    );
  for (const clash of clashes) {
    const [old, earned, { name }] = [
      textOf(clash.row.cells[column.index]),
      cellFor(clash),
      clash.row,
    ];
    say(
      replaces
        ? `Replaced ${old} by ${earned} for ${name}.`
        : `Kept the existing ${old} for ${name}, who earned ${earned}. Add --replace to overwrite it.`,
    );
  }
  for (const { name, why } of leftOut) say(`Left out: ${name} ${why}.`);
  if (hasUnevenGroups && !isGradedIndividually)
    say('If Canvas is set to assign grades to each student individually, add --individually.');
  for (const line of advice) say(line);
  if (roster.lms === 'canvas' && !thresholds && !obstacle)
    say('For a pass/fail column, give the least points that pass with --thresholds.');
}

export function reportStandings(
  assessment: Assessment,
  feedback: readonly FeedbackFile[],
  stateFile: string,
): void {
  const { standings } = assessment;
  for (const [state, words] of Object.entries(STATES)) {
    const count = standings.filter((standing) => standing.state === state).length;
    if (count > 0) say(`${words}: ${String(count)}`);
  }
  for (const [flag, words] of Object.entries(FLAGS)) {
    const names = standings
      .filter(({ flags }) => flags.some((each) => each === flag))
      .map(({ person }) => person.name);
    if (names.length > 0) say(`${words}: ${names.join('; ')}`);
  }
  const byHand = feedback.filter(({ isForLms }) => !isForLms).length;
  say(
    `Feedback files for the LMS's bulk upload, in feedback.zip: ${String(feedback.length - byHand)}. To send by hand, in feedback/ only: ${String(byHand)}.`,
  );
  const reviews = reviewRows(assessment);
  for (const [concern, students, file, detail] of reviews)
    say(`Review: ${file || students}: ${concern}. ${detail}`);
  if (reviews.length > 0 || standings.some(({ state }) => state === 'to-mark'))
    say(
      `A student who waits for a review or a mark gets no grade yet. Drop ${stateFile} on the site's /teach/grade/ to settle them.`,
    );
}
