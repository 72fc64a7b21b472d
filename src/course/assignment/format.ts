// Assignments, a student's work on one, and hand-ins. Every later release must still open them.
import * as z from 'zod/mini';
import { ID, TIME } from '../format.ts';
import type { FileFormat, Format } from '../migrate.ts';

export const MOST = {
  title: 200,
  text: 20_000,
  answer: 100_000,
  parts: 12,
  members: 20,
  snapshots: 12,
  points: 1000,
  prompt: 2000,
  options: 8,
} as const;

const text = (most: number): z.ZodMiniString<string> => z.string().check(z.maxLength(most));
const POINTS = z.number().check(z.minimum(0), z.maximum(MOST.points));
const haveOwnIds = (list: readonly { id: string; kind?: string }[]): boolean =>
  new Set(list.map(({ kind, id }) => [kind, id].join())).size === list.length;

/** A lesson's slug, and the part of a figure's link that names its step and state. */
const FIGURE = z.object({
  lesson: ID,
  fragment: z.string().check(z.regex(/^(#[\w~-]{1,8000})?$/)),
});
const OWN_QUESTION = {
  id: ID,
  points: POINTS,
  prompt: text(MOST.prompt),
  figure: z.optional(FIGURE),
};
const OPTION = z.object({ id: ID, text: text(MOST.prompt) });

const ITEM = z.union([
  z.object({ kind: z.enum(['exercise', 'question']), id: ID, points: POINTS }),
  /** A written question's text is its prompt. A report's is its template. */
  z.object({ kind: z.enum(['written', 'report']), id: ID, points: POINTS, text: text(MOST.text) }),
  z.object({
    kind: z.literal('choice'),
    ...OWN_QUESTION,
    options: z.array(OPTION).check(z.minLength(2), z.maxLength(MOST.options), z.refine(haveOwnIds)),
  }),
  /** Its tolerance is as it was typed. */
  z.object({ kind: z.literal('number'), ...OWN_QUESTION, tolerance: text(200) }),
]);

/** Version 2 adds the instructor's own questions. What has none stays at 1, so earlier releases still open it. */
const VERSION = z.literal([1, 2]);
const UNCHANGED = (earlier: unknown): unknown => earlier;

const PART = z.object({
  id: ID,
  title: text(MOST.title),
  /** An instant, such as `2027-03-01T09:00:00.000Z`. Each reader sees it in their own time zone. */
  due: z.nullable(z.iso.datetime({ offset: true })),
  isGroup: z.boolean(),
  scoring: z.enum(['whole', 'items', 'cases']),
  items: z.array(ITEM).check(z.minLength(1), z.maxLength(200), z.refine(haveOwnIds)),
});

export const ASSIGNMENT = z.object({
  format: z.literal('picklab-assignment'),
  version: VERSION,
  /** Permanent. Students' numbers follow from it, so no edit may change it. */
  id: ID,
  /** When the instructor last changed it, so that an old link cannot undo a newer one. */
  editedAt: TIME,
  title: text(MOST.title),
  instructions: text(MOST.text),
  offersHints: z.boolean(),
  offersSolutions: z.boolean(),
  parts: z.array(PART).check(z.minLength(1), z.maxLength(MOST.parts), z.refine(haveOwnIds)),
  /** By an own question's id: the right option's id, or the number as it was typed. Only the instructor has it. */
  key: z.optional(z.record(ID, text(200))),
});

/** Reading it drops a key. */
const STUDENTS_COPY = z.omit(ASSIGNMENT, { key: true });

/** An assignment that is still being built. */
export const DRAFT = z.extend(ASSIGNMENT, {
  parts: z.array(z.extend(PART, { items: z.array(ITEM) })),
});

const STUDENT = z.object({ name: text(MOST.title), id: text(MOST.title) });
const SNAPSHOT = z.object({
  id: ID,
  caption: text(1000),
  image: z.string().check(z.regex(/^data:image\/(jpeg|png);base64,[\w+/=]+$/)),
});
const WRITING = {
  /** The other members of the student's group. */
  members: z.array(STUDENT).check(z.maxLength(MOST.members)),
  /** What was typed for each numeric question, or the id of the option that was chosen, by the question's id. */
  answers: z.record(ID, text(200)),
  /** By a written question's id, or a report's id, a slash and a section's heading. */
  texts: z.record(z.string(), z.string()),
  snapshots: z.array(SNAPSHOT),
};

const CODE = z.record(
  ID,
  z.object({
    code: z.string(),
    savedAt: TIME,
    hasPassed: z.boolean(),
    mistakes: z.array(text(80)),
  }),
);

export const ASSIGNED_WORK = z.object({
  assignment: STUDENTS_COPY,
  student: z.nullable(STUDENT),
  /** The lessons no longer lead back to it, or obey it. */
  isPutAway: z.boolean(),
  /** Code from a partner's file, or from any hand-in for a group. It counts for group parts only. */
  partnersCode: z.optional(CODE),
  /** What a question asked when its text was written, if it has changed since. By the text's key, or an own question's id. */
  earlierWords: z.optional(z.record(z.string(), z.string())),
  /** A fingerprint of each sentence, answer and so on that has come in or gone out in a file. */
  seen: z.optional(z.array(z.string())),
  /** Who signed the files whose code was restored as this person's own. */
  restoredFrom: z.optional(z.array(STUDENT)),
  ...WRITING,
});

export const HAND_IN = z.object({
  format: z.literal('picklab-hand-in'),
  version: VERSION,
  partId: ID,
  student: STUDENT,
  madeAt: TIME,
  /** The student's own random cases follow from it. */
  seed: text(200),
  /** The last passing code. If none has passed, the draft. */
  exercises: CODE,
  ...WRITING,
  /** What an own question asked when it was answered, if the student has not looked at it since it changed. */
  earlierWords: z.optional(z.record(ID, z.string())),
  /** For restoring the student's work. A grader uses their own copy. */
  assignment: STUDENTS_COPY,
});

/** A link holds the same as the file, but never the key. */
export const ASSIGNMENT_FILE: FileFormat<Assignment> = {
  name: 'picklab-assignment',
  schema: ASSIGNMENT,
  migrations: [UNCHANGED],
};
export const HAND_IN_FILE: FileFormat<HandIn> = {
  name: 'picklab-hand-in',
  schema: HAND_IN,
  migrations: [UNCHANGED],
};
export const STORED_ASSIGNED_WORK: Format<SavedAssignment> = {
  schema: ASSIGNED_WORK,
  // Version 2 only adds optional fields: `earlierWords`, `seen` and `restoredFrom`.
  migrations: [UNCHANGED],
};

export type Assignment = z.infer<typeof ASSIGNMENT>;
export type Part = z.infer<typeof PART>;
export type Item = z.infer<typeof ITEM>;
export type WrittenItem = Extract<Item, { text: string }>;
export type OwnQuestion = Extract<Item, { prompt: string }>;
export type ChoiceQuestion = Extract<Item, { kind: 'choice' }>;
export type Student = z.infer<typeof STUDENT>;
export type Snapshot = z.infer<typeof SNAPSHOT>;
export type SavedAssignment = z.infer<typeof ASSIGNED_WORK>;
export type HandIn = z.infer<typeof HAND_IN>;
export type HandedCode = HandIn['exercises'][string];
