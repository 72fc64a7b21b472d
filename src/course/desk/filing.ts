// Where dropped files go on a desk. Where the files do not show it, the instructor is asked.
import type { Part } from '../assignment/format.ts';
import { Directory } from '../grading/Directory.ts';
import { hasLmsName, likelyPart, withBatch, type Batch } from '../grading/intake.ts';
import { sendingOf, type Sending } from '../grading/sending.ts';
import type { RosterFile } from './format.ts';
import { rosterFileFor, rosterIn, withRoster, type DeskState } from './state.ts';

/** Resolves to null if the instructor cancels. */
export type ChoosePart = (
  title: string,
  text: string,
  parts: readonly Part[],
) => Promise<Part | null>;

/** A few files in a download may have been uploaded for the wrong part, so their own word is not enough. */
const FEWEST_TO_TRUST = 5;

export async function partForBatch(
  { grading }: DeskState,
  batch: Batch,
  shown: Part,
  choose: ChoosePart,
): Promise<Part | null> {
  const { parts } = grading.assignment;
  const likely = likelyPart(grading.assignment, batch.arrivals);
  if (parts.length === 1) return shown;
  const isPlain =
    !batch.isDownload ||
    likely?.id === shown.id ||
    batch.arrivals.length >= FEWEST_TO_TRUST ||
    grading.submissions.length === 0;
  if (likely && isPlain) return likely;
  return choose(
    'Which part were these collected for?',
    likely
      ? `You are grading “${shown.title}”, but most of ${batch.name} says “${likely.title}”.`
      : `${batch.name} does not show it.`,
    parts.toSorted((a, b) => Number(b === likely) - Number(a === likely)),
  );
}

export function withFiles(state: DeskState, part: Part, batch: Batch): DeskState {
  return { ...state, grading: withBatch(state.grading, part, batch) };
}

/** Whom the roster takes each of a part's files to be from. Loose files are left out. */
function sendingsBy(file: RosterFile, { grading }: DeskState, part: Part): Sending[] {
  const sent = grading.submissions.filter(
    ({ partId, path }) => partId === part.id && hasLmsName(path),
  );
  const directory = new Directory(rosterIn(file), sent);
  return sent.map((each) => sendingOf(each, part, directory));
}

/** Whether the roster knows who sent most of a part's files. Null if no LMS has named any. */
function fits(file: RosterFile, state: DeskState, part: Part): boolean | null {
  const sendings = sendingsBy(file, state, part);
  const known = sendings.filter(({ senders }) => senders.length > 0);
  return sendings.length === 0 ? null : 2 * known.length >= sendings.length;
}

/** It is another class's, if it fits no part that has files, and has no other part to serve. */
export function isForAnotherClass(file: RosterFile, state: DeskState): boolean {
  const verdicts = state.grading.assignment.parts.map((part) => fits(file, state, part));
  const couldServeEmptyPart = rosterIn(file).lms === 'moodle' && verdicts.includes(null);
  return verdicts.includes(false) && !verdicts.includes(true) && !couldServeEmptyPart;
}

/** `filled` are the parts whose hand-ins came with it. Empty if the instructor cancels. */
export async function partsForRoster(
  state: DeskState,
  file: RosterFile,
  filled: readonly Part[],
  choose: ChoosePart,
): Promise<Part[]> {
  const { parts } = state.grading.assignment;
  if (parts.length === 1) return parts;
  if (rosterIn(file).lms === 'canvas') {
    // It serves every part, but one that is graded from a Moodle worksheet.
    const open = parts.filter((part) => {
      const current = rosterFileFor(state, part);
      return !current || rosterIn(current).lms === 'canvas';
    });
    if (open.length > 0) return open;
  }
  const [only, rival] = filled.filter((part) => fits(file, state, part) !== false);
  if (only && !rival) return [only];
  const chosen = await choose(
    `Which part is ${file.name} for?`,
    'Moodle has a worksheet for each of its assignments, and the file does not name it.',
    parts,
  );
  return chosen ? [chosen] : [];
}

/** A roster that was dropped before its assignment went to another desk. It serves here too, if it fits. */
export function withEarlierRosters(state: DeskState, earlier: readonly RosterFile[]): DeskState {
  return state.grading.assignment.parts.reduce((next, part) => {
    const hasChosen = Object.hasOwn(next.rosterFiles, part.id) || rosterFileFor(next, part);
    // Groups keep their names from week to week, so those do not show that a worksheet is this one's.
    const isSure = (file: RosterFile): boolean =>
      fits(file, next, part) === true &&
      !sendingsBy(file, next, part).some(({ isMoodleGroup }) => isMoodleGroup);
    const file = hasChosen ? undefined : earlier.findLast(isSure);
    return file ? withRoster(next, [part], file) : next;
  }, state);
}
