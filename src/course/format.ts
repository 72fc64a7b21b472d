// What is stored in the browser. Every later release must still open it.
import * as z from 'zod/mini';
import type { Format } from './migrate.ts';

/** Milliseconds since 1970, up to the last that a `Date` can hold. */
export const TIME = z.number().check(z.minimum(0), z.maximum(8.64e15));

export const ID = z.string().check(z.regex(/^[a-z0-9][a-z0-9-]{0,79}$/));

const CODE = z.object({ code: z.string(), savedAt: TIME });

export const EXERCISE_WORK = z.object({
  draft: z.nullable(CODE),
  /** The last code that passed. */
  passing: z.nullable(CODE),
  /** Code that something else replaced, and what did. */
  kept: z.array(z.extend(CODE, { reason: z.enum(['replaced', 'other-tab', 'import']) })),
  hintsShown: z.number().check(z.minimum(0)),
  sawSolution: z.boolean(),
  /** The ids of the known mistakes that Run has named. */
  mistakes: z.optional(z.array(z.string())),
});

export const QUESTION_WORK = z.object({
  seed: z.string(),
  typed: z.string(),
  savedAt: TIME,
  /** When it was first answered rightly, with any seed. */
  solvedAt: z.nullable(TIME),
});

export const STORED_EXERCISE: Format<ExerciseWork> = { schema: EXERCISE_WORK, migrations: [] };
export const STORED_QUESTION: Format<QuestionWork> = { schema: QUESTION_WORK, migrations: [] };
export const STORED_PROFILE: Format<{ name: string }> = {
  schema: z.object({ name: z.string() }),
  migrations: [],
};

/** By stage of the student's own picker, the exercise that they chose for it. */
export const STORED_STAGE_CHOICES: Format<Record<string, string>> = {
  schema: z.record(z.string(), ID),
  migrations: [],
};

export type SavedCode = z.infer<typeof CODE>;
export type ExerciseWork = z.infer<typeof EXERCISE_WORK>;
export type KeptCode = ExerciseWork['kept'][number];
export type QuestionWork = z.infer<typeof QUESTION_WORK>;

export const NO_WORK: ExerciseWork = {
  draft: null,
  passing: null,
  kept: [],
  hintsShown: 0,
  sawSolution: false,
};
