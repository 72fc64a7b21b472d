// This browser's library of assignments.
import { toGradeWith } from '../../course/assignment/built.ts';
import type { Assignment } from '../../course/assignment/format.ts';
import { Library } from '../../course/assignment/Library.ts';
import { Shelf } from '../../course/Shelf.ts';

export const teachShelf = new Shelf(() => localStorage);
export const library = new Library(teachShelf);

/** Of each, the last edition that was sent, or else its draft, which may be unfinished. The last edited comes first. */
export function builtAssignments(): Assignment[] {
  return library.read().map(toGradeWith);
}
