import { signal } from '@preact/signals';
import { randomId } from '../randomId.ts';
import type { Shelf, StorageProblem } from '../Shelf.ts';
import { whatIsUnfinished } from './assignment.ts';
import {
  latestOf,
  sent,
  STORED_BUILT,
  toGradeWith,
  withEditions,
  withFile,
  type Built,
} from './built.ts';
import { MOST, type Assignment } from './format.ts';
import { tidied } from './ownQuestions.ts';

const ROOT = 'picklab-teach/';

/** The assignments that were built in this browser. Each change reads afresh, so tabs never undo each other. */
export class Library {
  /** As of the last `refresh`, or the last change made here. */
  readonly all = signal<readonly Built[]>([]);
  readonly problems = signal<readonly StorageProblem[]>([]);
  private readonly shelf: Shelf;

  constructor(shelf: Shelf) {
    this.shelf = shelf;
  }

  /** The last edited comes first. */
  read(): Built[] {
    const ids = this.shelf.keys(ROOT).map((key) => key.slice(ROOT.length));
    return ids
      .flatMap((id) => (id.includes('/') ? [] : (this.get(id) ?? [])))
      .sort((first, second) => latestOf(second).editedAt - latestOf(first).editedAt);
  }

  get(id: string): Built | null {
    return this.shelf.read(ROOT + id, STORED_BUILT);
  }

  refresh(): void {
    this.all.value = this.read();
    this.problems.value = this.shelf.problems;
  }

  /** Starts a new assignment with this content, and returns its id. */
  start(content: Assignment): string {
    const id = randomId();
    this.put({ editions: [], draft: { ...content, id, editedAt: Date.now() } });
    return id;
  }

  copy(original: Assignment): string {
    const suffix = ' (copy)';
    const title = original.title.slice(0, MOST.title - suffix.length) + suffix;
    return this.start({ ...original, title });
  }

  /** Only a draft can be edited: what was sent stays as it was. */
  edit(id: string, change: (draft: Assignment) => Partial<Assignment>): void {
    this.update(id, (built) => {
      const { editions, draft } = built;
      if (!draft) return built;
      const editedAt = Math.max(Date.now(), draft.editedAt + 1);
      return { editions, draft: tidied({ ...draft, ...change(draft), editedAt }) };
    });
  }

  /** Opens a draft of the next edition, with this content, unless there is one already. */
  revise(from: Assignment): void {
    this.update(from.id, ({ editions, draft }) => ({
      editions,
      draft: draft ?? { ...from, editedAt: Date.now() },
    }));
  }

  /** Back to the last edition. An assignment that was never sent keeps its draft. */
  discardDraft(id: string): void {
    this.update(id, (built) =>
      built.editions.length > 0 ? withEditions(built.editions, null) : built,
    );
  }

  /** What began as a new edition becomes a new assignment. Returns its id. */
  splitOff(draft: Assignment): string {
    const id = this.start(draft);
    this.discardDraft(draft.id);
    return id;
  }

  /** Returns the edition to give out, or null if it is unfinished or gone. */
  send(id: string): Assignment | null {
    const built = this.get(id);
    if (!built || whatIsUnfinished(latestOf(built))) {
      this.refresh();
      return null;
    }
    const after = sent(built, Date.now());
    this.put(after);
    return toGradeWith(after);
  }

  takeInFile(file: Assignment): void {
    this.put(withFile(this.get(file.id), file));
  }

  remove(id: string): void {
    this.shelf.remove(ROOT + id);
    this.refresh();
  }

  private update(id: string, change: (built: Built) => Built): void {
    const built = this.get(id);
    if (built) this.put(change(built));
    else this.refresh();
  }

  private put(built: Built): void {
    this.shelf.write(ROOT + latestOf(built).id, STORED_BUILT, built);
    this.refresh();
  }
}
