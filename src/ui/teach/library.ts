// The assignments that were built in this browser.
import { STORED_DRAFT, type Assignment } from '../../course/assignment/format.ts';
import { Shelf } from '../../course/Shelf.ts';

const ROOT = 'picklab-teach/';

export const teachShelf = new Shelf(() => localStorage);

/** The last edited comes first. One may be unfinished. */
export function builtAssignments(): Assignment[] {
  const keys = teachShelf.keys(ROOT).filter((key) => !key.slice(ROOT.length).includes('/'));
  return keys
    .flatMap((key) => teachShelf.read(key, STORED_DRAFT) ?? [])
    .sort((first, second) => second.editedAt - first.editedAt);
}

export function keep(assignment: Assignment): void {
  teachShelf.write(ROOT + assignment.id, STORED_DRAFT, assignment);
}

export function forget({ id }: Assignment): void {
  teachShelf.remove(ROOT + id);
}
