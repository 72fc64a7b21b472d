// What this browser keeps beside a grading. None of it is in a download: a Canvas roster holds other grades too.
import * as z from 'zod/mini';
import { ASSIGNMENT } from '../assignment/format.ts';
import { TIME } from '../format.ts';
import { DECISION, SUBMISSION } from '../grading/format.ts';
import type { Format } from '../migrate.ts';

const ROSTER_FILE = z.object({
  name: z.string(),
  bytes: z.custom<Uint8Array>((value) => ArrayBuffer.isView(value)),
  /** Only if the instructor chose it. */
  encoding: z.optional(z.string()),
});

/** A change to a desk, as data. So it can be shown first, done to what another tab has stored, and undone. */
const STEP = z.object({
  head: z.optional(z.object({ assignment: ASSIGNMENT, salt: z.string(), startedAt: TIME })),
  /** By key: a new file, the changed fields of a known one, or null to remove it. */
  submissions: z.record(z.string(), z.nullable(z.partial(SUBMISSION))),
  /** By topic. It gives way to whatever has been decided after `unlessAfter`. */
  decisions: z.record(z.string(), z.object({ decision: z.nullable(DECISION), unlessAfter: TIME })),
  rosters: z.array(z.object({ partId: z.string(), file: z.optional(z.nullable(ROSTER_FILE)) })),
});

const SETUP = z.object({
  title: z.string(),
  usedAt: TIME,
  /** The part that was last worked on. */
  partId: z.string(),
  /** By part, because Moodle numbers its participants afresh in each worksheet. Null was taken away. */
  rosterFiles: z.record(z.string(), z.nullable(ROSTER_FILE)),
  /** The latest comes last. */
  history: z.array(z.object({ id: z.string(), label: z.string(), undo: STEP })),
});

export const STORED_SETUP: Format<Setup> = {
  schema: SETUP,
  migrations: [(setup) => ({ ...(setup as object), history: [] })],
};

export const NO_SETUP: Setup = { title: '', usedAt: 0, partId: '', rosterFiles: {}, history: [] };

export type RosterFile = z.infer<typeof ROSTER_FILE>;
export type Step = z.infer<typeof STEP>;
export type Setup = z.infer<typeof SETUP>;
