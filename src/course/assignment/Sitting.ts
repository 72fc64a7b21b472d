import { signal, type Signal } from '@preact/signals';
import type { Result } from '../grading/format.ts';
import { basisOf } from '../grading/topics.ts';
import { isFromCourse, keyOfItem } from './assignment.ts';
import type { AssignedWork } from './AssignedWork.ts';
import {
  MOST,
  type HandIn,
  type Item,
  type Part,
  type SavedAssignment,
  type Student,
} from './format.ts';
import { makeHandIn } from './handIn.ts';
import { progressOf, type PartProgress } from './progress.ts';
import { rememberHandIn } from './takeIn.ts';

type Mark = (handIn: HandIn, item: Item) => Promise<Result>;

/** A student at one assignment: their work as it is stored, and what it would earn. */
export class Sitting {
  readonly work: AssignedWork;
  readonly saved: Signal<SavedAssignment>;
  /** By part. A part is absent until its work has been marked once. */
  readonly progress = signal<Readonly<Record<string, PartProgress>>>({});
  /** Why the marking stopped, if it did. */
  readonly failure = signal<unknown>(null);
  private readonly mark: Mark;
  /** Kept by what was marked, so that typing, here or in another tab, never runs code again. */
  private readonly results = new Map<string, Result>();
  private isMarking = false;

  constructor(work: AssignedWork, mark: Mark) {
    this.work = work;
    this.mark = mark;
    this.saved = signal(work.saved);
    void this.refresh();
  }

  /** Call it when anything is stored, by any tab. It marks one item at a time, always of the latest work. */
  async refresh(): Promise<void> {
    this.saved.value = this.work.saved;
    let next = this.showProgress();
    if (this.isMarking) return;
    this.isMarking = true;
    try {
      for (; next; next = this.showProgress())
        this.results.set(resultKey(...next), await this.mark(...next));
      this.failure.value = null;
    } catch (error) {
      this.failure.value = error;
    } finally {
      this.isMarking = false;
    }
  }

  change(change: (saved: SavedAssignment) => Partial<SavedAssignment>): void {
    this.work.change(change);
    void this.refresh();
  }

  answer(id: string, typed: string): void {
    this.change(({ answers }) => ({ answers: { ...answers, [id]: typed } }));
    if (this.saved.peek().earlierWords?.[id] !== undefined) this.acceptNewWords(id);
  }

  write(key: string, text: string): void {
    this.change(({ texts }) => ({ texts: { ...texts, [key]: text } }));
    if (text.trim() === '') this.acceptNewWords(key);
  }

  /** The student says that this text answers the question as it now reads. */
  acceptNewWords(key: string): void {
    this.change(({ earlierWords = {} }) => ({
      earlierWords: Object.fromEntries(Object.entries(earlierWords).filter(([at]) => at !== key)),
    }));
  }

  changeMembers(change: (members: Student[]) => Student[]): void {
    this.change(({ members }) => ({ members: change(members).slice(0, MOST.members) }));
  }

  /** The file to download. */
  handIn(student: Student, part: Part): HandIn {
    const handIn = makeHandIn(this.work, student, part);
    rememberHandIn(this.work, handIn);
    return handIn;
  }

  /** Updates each part whose results are all known, and returns the first item that lacks one. */
  private showProgress(): [HandIn, Item] | undefined {
    const saved = this.saved.peek();
    if (!saved.student) return undefined;
    const progress = { ...this.progress.peek() };
    let next: [HandIn, Item] | undefined;
    for (const part of saved.assignment.parts) {
      const handIn = makeHandIn({ profile: this.work.profile, saved }, saved.student, part);
      const results: Record<string, Result> = {};
      const unmarked = part.items.filter((item) => {
        const result = this.results.get(resultKey(handIn, item));
        if (result) results[keyOfItem(item)] = result;
        return !result && isFromCourse(item);
      });
      if (unmarked[0]) next ??= [handIn, unmarked[0]];
      else progress[part.id] = progressOf(part, handIn, results, saved);
    }
    this.progress.value = progress;
    return next;
  }
}

/** A question's numbers follow from the student's id, so that is part of what was marked. */
function resultKey(handIn: HandIn, item: Item): string {
  return [keyOfItem(item), handIn.student.id, basisOf(handIn, item)].join(' ');
}
