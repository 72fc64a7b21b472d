// One assignment's grading, kept in step with storage and with other tabs.
import { computed, signal } from '@preact/signals';
import type { Catalogue } from '../../exercise/catalogue.ts';
import type { Part } from '../assignment/format.ts';
import { dated, type Ruling } from '../grading/grading.ts';
import { randomId } from '../randomId.ts';
import type { DeskStore, StoredDesk } from './DeskStore.ts';
import type { Setup, Step } from './format.ts';
import {
  assessPart,
  decisionsAfter,
  rosterFileFor,
  stateAfter,
  stepBetween,
  stepThatDecides,
  type DeskState,
} from './state.ts';

const MOST_UNDOS = 20;

/** What one tab tells the others, once it has stored something. */
export interface News {
  readonly id: string;
  readonly isOnlyDecisions: boolean;
}

export interface DeskSurroundings {
  readonly catalogue: Catalogue;
  readonly store: DeskStore;
  readonly announce: (news: News) => void;
}

type Edit = (stored: StoredDesk) => StoredDesk;

export class Desk {
  readonly id: string;
  readonly catalogue: Catalogue;
  /** Storage has refused something, which now lives only in this page. */
  readonly isUnsaved = signal(false);
  private readonly surroundings: DeskSurroundings;
  private readonly stored;
  /** Each tab may show its own part. */
  private readonly shownPartId = signal<string | null>(null);
  private unsaved: Edit[] = [];
  private editCount = 0;
  private writing: Promise<void> = Promise.resolve();

  readonly state = computed((): DeskState => ({
    grading: this.stored.value.grading,
    rosterFiles: this.stored.value.setup.rosterFiles,
  }));
  readonly part = computed((): Part => {
    const {
      grading: {
        assignment: { parts },
        submissions,
      },
      setup,
    } = this.stored.value;
    const partId = this.shownPartId.value ?? (setup.partId || submissions.at(-1)?.partId);
    const part = parts.find(({ id }) => id === partId) ?? parts[0];
    if (!part) throw new Error('The assignment has no part.');
    return part;
  });
  readonly rosterFile = computed(() => rosterFileFor(this.state.value, this.part.value));
  readonly assessment = computed(() =>
    assessPart(this.state.value, this.part.value, this.catalogue),
  );
  readonly history = computed(() => this.stored.value.setup.history);

  /** Opening a desk stores it, in today's format and as the last used. */
  constructor(stored: StoredDesk, surroundings: DeskSurroundings) {
    this.id = stored.grading.assignment.id;
    this.catalogue = surroundings.catalogue;
    this.surroundings = surroundings;
    this.stored = signal(stored);
    this.edit((desk) => desk);
  }

  /** Resolves once all that has been done is stored, or refused. */
  get saved(): Promise<void> {
    return this.writing;
  }

  show({ id: partId }: Part): void {
    this.shownPartId.value = partId;
    if (partId !== this.stored.value.setup.partId)
      this.edit((desk) => ({ ...desk, setup: { ...desk.setup, partId } }));
  }

  /** From now on, this tab keeps its part when another tab turns to a different one. */
  stay(): void {
    this.shownPartId.value = this.part.value.id;
  }

  /** What the instructor does by hand. */
  decide(rulings: readonly Ruling[]): void {
    this.stay();
    const step = stepThatDecides(dated(rulings, this.state.value.grading.decisions));
    this.edit(
      ({ grading, setup }) => ({
        setup,
        grading: { ...grading, decisions: decisionsAfter(grading.decisions, step) },
      }),
      step,
    );
  }

  /** A step with a label can be undone. */
  take(step: Step, label?: string): void {
    const undo = stepBetween(stateAfter(this.state.value, step), this.state.value);
    const entries = undo && label !== undefined ? [{ id: randomId(), label, undo }] : [];
    this.edit((desk) =>
      withStep(desk, step, [...desk.setup.history, ...entries].slice(-MOST_UNDOS)),
    );
  }

  takeBack({ id, undo }: Setup['history'][number]): void {
    this.edit((desk) =>
      withStep(
        desk,
        undo,
        desk.setup.history.filter((entry) => entry.id !== id),
      ),
    );
  }

  /** Takes in what other tabs have stored. False if one of them has erased this grading. */
  async catchUp({ isOnlyDecisions }: Pick<News, 'isOnlyDecisions'>): Promise<boolean> {
    const { store } = this.surroundings;
    for (;;) {
      const editCount = this.editCount;
      await this.writing;
      if (this.isUnsaved.value) return true;
      const { grading, setup } = this.stored.value;
      const latest = isOnlyDecisions
        ? { setup, grading: { ...grading, decisions: await store.loadDecisions(this.id) } }
        : await store.load(this.id);
      // What was read lacks anything that was typed here meanwhile, so read again.
      if (editCount !== this.editCount) continue;
      if (latest) this.stored.value = latest;
      return latest !== null;
    }
  }

  /** Shows at once, and is then done again to whatever is stored. `decisions` is the same edit, if it only decides. */
  private edit(edit: Edit, decisions?: Step): void {
    const { store, announce } = this.surroundings;
    const shown = (this.stored.value = edit(this.stored.value));
    this.editCount++;
    this.writing = this.writing.then(async () => {
      // There may be room by now for what failed earlier.
      const edits = [...this.unsaved, edit];
      const isOnlyDecisions = decisions !== undefined && edits.length === 1;
      try {
        if (isOnlyDecisions)
          await store.changeDecisions(this.id, (stored) => decisionsAfter(stored, decisions));
        else
          await store.change(this.id, (stored) =>
            stamped(stored ? edits.reduce((desk, each) => each(desk), stored) : shown),
          );
        this.unsaved = [];
        announce({ id: this.id, isOnlyDecisions });
      } catch {
        this.unsaved = edits;
      }
      this.isUnsaved.value = this.unsaved.length > 0;
    });
  }
}

function withStep(
  { grading, setup }: StoredDesk,
  step: Step,
  history: Setup['history'],
): StoredDesk {
  const after = stateAfter({ grading, rosterFiles: setup.rosterFiles }, step);
  return { grading: after.grading, setup: { ...setup, rosterFiles: after.rosterFiles, history } };
}

function stamped({ grading, setup }: StoredDesk): StoredDesk {
  return { grading, setup: { ...setup, title: grading.assignment.title, usedAt: Date.now() } };
}
