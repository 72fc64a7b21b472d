// An assignment as its instructor keeps it: the editions that were sent, and the one being made.
import * as z from 'zod/mini';
import { TIME } from '../format.ts';
import type { Format } from '../migrate.ts';
import { whatIsUnfinished } from './assignment.ts';
import { DRAFT, MOST, type Assignment } from './format.ts';
import { withoutKey } from './ownQuestions.ts';

const EDITION = z.object({
  assignment: DRAFT,
  /** Null if this browser did not see it sent, as when it came from a file. */
  sentAt: z.nullable(TIME),
});

/** A sent assignment has no draft until the instructor chooses to make a new edition. */
const BUILT = z.union([
  z.object({ editions: z.array(EDITION), draft: DRAFT }),
  z.object({ editions: z.tuple([EDITION], EDITION), draft: z.null() }),
]);

export type Edition = z.infer<typeof EDITION>;
/** Its editions are in order, the earliest first. */
export type Built = z.infer<typeof BUILT>;

export const STORED_BUILT: Format<Built> = {
  schema: BUILT,
  // Version 1 was a bare assignment, which may well have been sent.
  migrations: [(assignment) => ({ editions: [{ assignment, sentAt: null }], draft: null })],
};

/** What the builder shows: the draft, or else the last edition. */
export function latestOf(built: Built): Assignment {
  return built.draft ? built.draft : (built.editions.at(-1) ?? built.editions[0]).assignment;
}

/** What students have. */
export function toGradeWith(built: Built): Assignment {
  return built.editions.at(-1)?.assignment ?? latestOf(built);
}

/** For the instructor to try. It has an id of its own, so that it is never taken for an edition. */
export function previewOf(built: Built): Assignment {
  const assignment = latestOf(built);
  const unfinished = whatIsUnfinished(assignment);
  if (unfinished) throw new Error(unfinished);
  const id = `preview-${assignment.id}`.slice(0, 80);
  const title = `Preview: ${assignment.title}`.slice(0, MOST.title);
  return { ...assignment, id, title, editedAt: Date.now() };
}

/** Whether they differ in more than their time. Parsing puts the fields in one order. */
export function differ(first: Assignment, second: Assignment): boolean {
  const content = (assignment: Assignment): string =>
    JSON.stringify(DRAFT.parse({ ...assignment, editedAt: 0 }));
  return content(first) !== content(second);
}

/** The draft becomes the last edition, unless it is the same as that. */
export function sent(built: Built, now: number): Built {
  const { draft, editions } = built;
  const last = editions.at(-1)?.assignment;
  if (!draft) return built;
  if (last && !differ(last, draft)) return withEditions(editions, null);
  // Students' pages keep whichever edition is later, so a clock that is behind must not matter.
  const editedAt = Math.max(draft.editedAt, last ? last.editedAt + 1 : 0);
  return withEditions([...editions, { assignment: { ...draft, editedAt }, sentAt: now }], null);
}

/** A file is a sent edition. One that was changed by hand, and kept its time, is a draft of the next. */
export function withFile(built: Built | null, file: Assignment): Built {
  const { editions = [], draft = null } = built ?? {};
  const twin = editions.find(({ assignment }) => assignment.editedAt === file.editedAt);
  if (!twin) return withEditions([...editions, { assignment: file, sentAt: null }], draft);
  // The students' copy of an edition is that edition, and must not cost it its key.
  if (!differ(twin.assignment, { key: twin.assignment.key, ...file }))
    return withEditions(editions, draft);
  if (!twin.assignment.key && !differ(twin.assignment, withoutKey(file)))
    return withEditions(
      editions.with(editions.indexOf(twin), { ...twin, assignment: file }),
      draft,
    );
  if (draft && differ(draft, file)) {
    throw new Error(
      'It differs from the edition that was sent, and this browser has unsent changes too. Send or discard those first.',
    );
  }
  return withEditions(editions, file);
}

export function withEditions(editions: readonly Edition[], draft: Assignment | null): Built {
  const inOrder = editions.toSorted((a, b) => a.assignment.editedAt - b.assignment.editedAt);
  return BUILT.parse({ editions: inOrder, draft });
}
