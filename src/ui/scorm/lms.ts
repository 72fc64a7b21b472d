// What a page knows of the LMS, when it is part of a SCORM package. The launch page frames it, and holds the connection.
import type { Item, Part, Student } from '../../course/assignment/format.ts';
import type { KeyValueStore } from '../../course/Shelf.ts';

export interface Lms {
  /** Null if no LMS answered. People then say who they are, as on the site. */
  readonly student: Student | null;
  /** What this student's keys start with, in this assignment. */
  readonly scope: string;
  /** That share of `storage`. It must be the caller's own, or a page would hear of its own changes as if from another tab. */
  storeIn(storage: () => KeyValueStore): KeyValueStore;
  hasCounted(part: Part, item: Item): boolean;
  /** Tell it at once, because the tab may be closed a moment later. */
  onPass(exerciseId: string): void;
  onSave(): void;
}

export const isPackaged = !import.meta.env.SSR && 'packaged' in document.documentElement.dataset;

export const lms = isPackaged ? (frameElement as { lms?: Lms } | null)?.lms : undefined;

/** A package's page that is opened in a tab of its own cannot know whose work it is, so it stores none. */
export function workStore(): KeyValueStore | null {
  if (lms) return lms.storeIn(() => localStorage);
  return isPackaged ? null : localStorage;
}
