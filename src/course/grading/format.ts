// An instructor's grading of one assignment. Every later release must still open it.
import * as z from 'zod/mini';
import { ASSIGNMENT, HAND_IN } from '../assignment/format.ts';
import { ID, TIME } from '../format.ts';

const RESULT = z.object({
  outcome: z.enum(['right', 'wrong', 'missing', 'own-only', 'timed-out']),
  /** What partial credit would give, from 0 to 1. */
  credit: z.number().check(z.minimum(0), z.maximum(1)),
  mistake: z.nullable(z.string()),
  text: z.string(),
});

const SUBMISSION = z.object({
  /** Follows from the file's sender and contents, so it is the same for every assistant. */
  key: z.string(),
  /** The part that it was collected for. */
  partId: ID,
  path: z.string(),
  /** Files that were added together share it. A student's later files replace their earlier ones. */
  addedAt: TIME,
  handIn: z.nullable(HAND_IN),
  /** Why it could not be read. */
  problem: z.nullable(z.string()),
  /** By item. */
  results: z.record(z.string(), RESULT),
});

const DECISION = z.object({
  /** Null takes an earlier decision back. */
  value: z.union([z.number().check(z.minimum(0)), z.string(), z.array(z.string()), z.null()]),
  madeAt: TIME,
  /** For a mark: a fingerprint of the work that was marked. */
  basis: z.optional(z.string()),
});

export const GRADING = z.object({
  format: z.literal('picklab-grading'),
  version: z.literal(1),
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
