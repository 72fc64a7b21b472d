// An instructor's grading of one assignment. It holds what people did: the files that came, what running
// them gave, and the instructor's decisions. Grades are worked out afresh from those.
import * as z from 'zod/mini';
import { ASSIGNMENT, HAND_IN } from '../assignment/format.ts';
import { ID, TIME } from '../format.ts';

const RESULT = z.object({
  outcome: z.enum(['right', 'wrong', 'missing', 'own-only', 'timed-out']),
  /** What partial credit would give, from 0 to 1. */
  credit: z.number().check(z.minimum(0), z.maximum(1)),
  mistake: z.nullable(z.string()),
  /** Every named mistake, and the kind of any slip. Without it, `mistake` is the only one. */
  findings: z.optional(z.array(z.string())),
  text: z.string(),
});

export const SUBMISSION = z.object({
  /** Follows from the file's name and contents, so it is the same in every zip, and for every assistant. */
  key: z.string(),
  /** The part that it was collected for. */
  partId: ID,
  path: z.string(),
  /** The LMS's downloads that held it. Two files in one download were handed in side by side. */
  batches: z.array(z.string()),
  handIn: z.nullable(HAND_IN),
  /** Why it could not be read. */
  problem: z.nullable(z.string()),
  /** By item. They stand, even under a stricter grader, until the instructor has the code run again. */
  results: z.record(z.string(), RESULT),
  /** When they last did, or 0. */
  regradedAt: TIME,
});

export const DECISION = z.object({
  /** Null takes an earlier decision back. */
  value: z.union([z.number().check(z.minimum(0)), z.string(), z.array(z.string()), z.null()]),
  madeAt: TIME,
  /** For points: the most that could be given then. */
  outOf: z.optional(z.number()),
  /** What the instructor had before them: the files for an override or a comment, the names for a choice of students, and the key's verdict for a mark on an own question. */
  seen: z.optional(z.array(z.string())),
  /** For a choice of students: whom the LMS named then. */
  senders: z.optional(z.array(z.string())),
});

export const GRADING = z.object({
  format: z.literal('picklab-grading'),
  version: z.literal(2),
  assignment: ASSIGNMENT,
  /** The further cases follow from it. */
  salt: z.string(),
  startedAt: TIME,
  submissions: z.array(SUBMISSION),
  /** What the instructor decided. `topics.ts` makes the keys. */
  decisions: z.record(z.string(), DECISION),
});

export type Grading = z.infer<typeof GRADING>;
export type Submission = z.infer<typeof SUBMISSION>;
export type Result = z.infer<typeof RESULT>;
export type Decision = z.infer<typeof DECISION>;
export type Decisions = Readonly<Record<string, Decision>>;
