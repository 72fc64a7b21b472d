// Where one student stands in one part.
import { totalOf } from '../assignment/assignment.ts';
import type { Assignment, Part } from '../assignment/format.ts';
import { isDraft, isLate } from '../lms/moodleStatus.ts';
import type { Person } from '../lms/roster.ts';
import type { Decision } from './format.ts';
import type { Paper } from './papers.ts';
import type { Setting } from './setting.ts';
import type { Upload } from './uploads.ts';

export const STATES = {
  graded: 'Graded',
  overridden: 'Set by hand',
  review: 'To review',
  'to-mark': 'To mark',
  nothing: 'Nothing handed in',
} as const;

/** They change no grade. */
export const FLAGS = {
  late: 'Late',
  draft: 'Draft',
  signed: 'Signed by another student',
  edition: 'From a later edition',
  aside: 'File set aside',
} as const;

export interface Override {
  readonly points: number;
  /** Why it no longer holds. It then waits for the instructor. */
  readonly lapse: string | null;
}

export interface Standing {
  readonly person: Person;
  /** Their key, and those by which they were known under another roster, or none. */
  readonly keys: readonly string[];
  /** Their latest files, and the one that counts. */
  readonly papers: readonly Paper[];
  readonly paper: Paper | undefined;
  readonly state: keyof typeof STATES;
  /** Null leaves them out of the gradebook. It is never a zero that nobody chose. */
  readonly points: number | null;
  readonly override: Override | null;
  readonly flags: readonly (keyof typeof FLAGS)[];
  /** Moodle's words, where they raise a flag. */
  readonly status: string;
  readonly comment: string;
  /** Why the comment may no longer fit. It then waits for the instructor. */
  readonly commentLapse: string | null;
  readonly setAside: readonly Upload[];
}

/** `isSuspected` says that a group's file may list them, though it is not counted as theirs. */
export function standingOf(
  known: Omit<Standing, 'paper' | 'state' | 'points' | 'status' | 'flags'>,
  isSuspected: boolean,
  { grading, directory }: Setting,
): Standing {
  const { person, papers, setAside, override, commentLapse } = known;
  // A stray PDF beside a good hand-in is listed for review, but holds up nothing.
  const paper = papers.find(({ scores }) => scores);
  const state = commentLapse ? 'review' : stateOf(papers, paper, override, isSuspected);
  const points =
    state === 'graded' || state === 'overridden'
      ? (override?.points ?? totalOf(paper?.scores ?? []))
      : null;
  const status = papers.length > 0 ? (directory?.statusOf(person) ?? '') : '';
  const flags =
    papers.length === 0 && setAside.length > 0
      ? (['aside'] as const)
      : flagsOf(paper ?? papers[0], status, grading.assignment);
  return { ...known, paper, state, points, status, flags };
}

/** What was decided about a student, and which of the files that it was decided on are still theirs. */
export function decidedAbout(
  override: Decision | undefined,
  comment: Decision | undefined,
  files: OwnFiles,
  part: Part,
): Pick<Standing, 'override' | 'comment' | 'commentLapse'> {
  const text = typeof comment?.value === 'string' ? comment.value : '';
  const since = text !== '' && comment?.seen && changeSince(comment.seen, files);
  return {
    override: overrideOf(override, files, part),
    comment: text,
    commentLapse: since ? `You wrote “${text}”. ${since}.` : null,
  };
}

export interface OwnFiles {
  readonly papers: readonly Paper[];
  /** With those that were replaced or set aside. */
  readonly keys: readonly string[];
}

function changeSince(seen: readonly string[], { papers, keys }: OwnFiles): string | null {
  if (papers.some(({ scores, copies }) => scores && !copies.some(({ key }) => seen.includes(key))))
    return 'A hand-in has come since';
  return seen.length > 0 && !keys.some((key) => seen.includes(key))
    ? 'That was for a file that is no longer theirs'
    : null;
}

function overrideOf(decision: Decision | undefined, files: OwnFiles, part: Part): Override | null {
  if (typeof decision?.value !== 'number') return null;
  const { value: points, outOf, seen = [] } = decision;
  const total = totalOf(part.items);
  const since =
    changeSince(seen, files) ?? (outOf === total ? null : `The part is now worth ${String(total)}`);
  return {
    points,
    lapse:
      since && `You set the grade to ${String(points)} of ${String(outOf ?? total)}. ${since}.`,
  };
}

function stateOf(
  papers: readonly Paper[],
  paper: Paper | undefined,
  override: Override | null,
  isSuspected: boolean,
): Standing['state'] {
  if (override) return override.lapse ? 'review' : 'overridden';
  if (papers.length === 0) return isSuspected ? 'review' : 'nothing';
  if (!paper?.scores || paper.concerns.length > 0) return 'review';
  return paper.scores.some(({ points }) => points === null) ? 'to-mark' : 'graded';
}

function flagsOf(
  paper: Paper | undefined,
  status: string,
  { editedAt }: Assignment,
): Standing['flags'] {
  const raised = {
    aside: false,
    late: paper?.sendings.every(({ origin }) => origin?.isLate) === true || isLate(status),
    draft: isDraft(status),
    signed: paper?.scores && paper.mismatch && paper.suspects.length > 0,
    edition: paper?.scores && (paper.submission.handIn?.assignment.editedAt ?? 0) > editedAt,
  };
  return (Object.keys(FLAGS) as Standing['flags']).filter((flag) => raised[flag]);
}
