// The grading page's model. Whatever is dropped becomes one step on a desk. A step that would change
// finished work is shown first, and each can be undone.
import { signal } from '@preact/signals';
import type { NamedBytes } from '../../files/zip.ts';
import type { Assignment, Part } from '../assignment/format.ts';
import { startGrading, withoutResults } from '../grading/grading.ts';
import type { Batch } from '../grading/intake.ts';
import type { Marker } from '../grading/Marker.ts';
import { Desk, type DeskSurroundings, type News } from './Desk.ts';
import type { DeskListing } from './DeskStore.ts';
import { NO_SETUP, type RosterFile, type Step } from './format.ts';
import { Inbox, type Message } from './Inbox.ts';
import { consentTo, LEAVE_UNSAVED, partChooser, type Ask } from './questions.ts';
import { sortFiles } from './sortFiles.ts';
import { stepBetween, withRoster, type DeskState } from './state.ts';

export interface Surroundings extends DeskSurroundings {
  readonly newMarker: () => Pick<Marker, 'markAll' | 'end'>;
  readonly ask: Ask;
}

export class Office {
  readonly desk = signal<Desk | null>(null);
  readonly listings = signal<readonly DeskListing[]>([]);
  readonly messages = signal<readonly Message[]>([]);
  readonly progress = signal<{ done: number; total: number } | null>(null);
  /** How many jobs are under way, or wait their turn. */
  readonly jobs = signal(0);
  readonly inbox: Inbox;
  private readonly surroundings: Surroundings;
  private queue: Promise<void> = Promise.resolve();

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
    this.inbox = new Inbox(
      surroundings.catalogue,
      this.say.bind(this),
      partChooser(surroundings.ask),
    );
  }

  /** Opens the grading with this id, or else the one that was last used. */
  resume(id?: string): Promise<void> {
    return this.inTurn(async () => {
      const wanted = id ?? (await this.surroundings.store.list())[0]?.id;
      if (wanted !== undefined && (await this.sitAt(wanted))) await this.file(null);
    });
  }

  drop(files: readonly NamedBytes[] | Promise<readonly NamedBytes[]>): Promise<void> {
    return this.inTurn(async () => {
      const dropped = await files;
      const pile = await sortFiles(dropped, this.surroundings.catalogue, (name, message) => {
        this.say({ mood: 'wrong', heading: `${name} was not used`, message });
      });
      this.inbox.add(pile);
      const names = dropped.map(({ name }) => name);
      const label = `Adding ${names.slice(0, 3).join(', ')}${names.length > 3 ? ' and more' : ''}`;
      const assignments = [
        ...pile.gradings.map(({ assignment }) => assignment),
        ...pile.assignments,
      ];
      for (const assignment of new Map(assignments.map((each) => [each.id, each])).values()) {
        await this.sitAt(assignment.id, assignment);
        await this.file(label);
      }
      if (assignments.length === 0) await this.file(label);
    });
  }

  /** For an assignment that was built in this browser, and so needs no file. */
  use(assignment: Assignment): Promise<void> {
    return this.inTurn(async () => {
      this.inbox.add({ assignments: [assignment] });
      await this.sitAt(assignment.id, assignment);
      await this.file(`Opening “${assignment.title}”`);
    });
  }

  /** Files what is waiting on this desk, though it does not seem to belong here. */
  insist(waiting: Batch | RosterFile): Promise<void> {
    return this.inTurn(() => this.file(`Adding ${waiting.name}`, waiting));
  }

  setRoster(label: string, parts: readonly Part[], file: RosterFile | null): Promise<void> {
    return this.change(label, (state) => withRoster(state, parts, file));
  }

  regrade(): Promise<void> {
    return this.change('Running all the code again', (state) => ({
      ...state,
      grading: withoutResults(state.grading),
    }));
  }

  undo(): Promise<void> {
    return this.inTurn(async () => {
      const desk = this.desk.value;
      const entry = desk?.history.value.at(-1);
      if (desk && entry && (await this.isAgreed(desk, entry.undo, `Undo: ${entry.label}`)))
        desk.takeBack(entry);
    });
  }

  erase(): Promise<void> {
    return this.inTurn(async () => {
      const { id, saved } = this.desk.value ?? {};
      if (id === undefined) return;
      await saved;
      await this.surroundings.store.erase(id);
      this.desk.value = null;
      this.surroundings.announce({ id, isOnlyDecisions: false });
    });
  }

  /** Another tab has stored something. */
  async hear(news: News): Promise<void> {
    const desk = this.desk.value;
    if (!desk && this.jobs.value === 0 && this.inbox.isEmpty) return this.resume();
    if (desk?.id === news.id) {
      const isThere = await desk.catchUp(news).catch((error: unknown) => {
        this.say({
          mood: 'wrong',
          heading: 'Another tab’s work cannot be shown',
          message: (error as Error).message,
        });
        return true;
      });
      if (!isThere && this.desk.value === desk) this.desk.value = null;
    }
    if (!news.isOnlyDecisions) this.listings.value = await this.surroundings.store.list();
  }

  private say(message: Message): void {
    this.messages.value = [...this.messages.value, message];
  }

  /** One job at a time, so that a drop during grading waits its turn. */
  private inTurn(job: () => Promise<void>): Promise<void> {
    if (this.jobs.value++ === 0) this.messages.value = [];
    return (this.queue = this.queue.then(async () => {
      await job().catch((error: unknown) => {
        this.say({
          mood: 'wrong',
          heading: 'That did not work',
          message: (error as Error).message,
        });
      });
      await this.desk.value?.saved;
      this.listings.value = await this.surroundings.store.list();
      this.jobs.value--;
    }));
  }

  /** `assignment` starts a grading, if there is none yet. */
  private async sitAt(id: string, assignment?: Assignment): Promise<boolean> {
    const current = this.desk.value;
    if (current?.id === id) return true;
    await current?.saved;
    if (current?.isUnsaved.value && (await this.surroundings.ask(LEAVE_UNSAVED)) === null)
      throw new Error('You are still at the same grading.');
    const stored =
      (await this.surroundings.store.load(id)) ??
      (assignment && { grading: startGrading(assignment), setup: NO_SETUP });
    if (stored) this.desk.value = new Desk(stored, this.surroundings);
    return Boolean(stored);
  }

  /** Moves all that belongs on this desk out of the inbox. With no label, it names the step itself. */
  private async file(label: string | null, insisted?: Batch | RosterFile): Promise<void> {
    const desk = this.desk.value;
    if (!desk) return;
    const before = desk.state.value;
    const { state, part, report } = await this.inbox.fileInto(before, desk.part.value, insisted);
    const stepLabel =
      label ?? (stepBetween(before, state) ? 'Adding the files that were waiting' : undefined);
    if (!(await this.propose(desk, before, state, stepLabel))) return;
    if (part) desk.show(part);
    for (const message of report) this.say(message);
  }

  private change(label: string, change: (state: DeskState) => DeskState): Promise<void> {
    return this.inTurn(async () => {
      const desk = this.desk.value;
      if (desk) await this.propose(desk, desk.state.value, change(desk.state.value), label);
    });
  }

  /** Runs whatever code has no result yet, and takes the step unless the instructor declines it. */
  private async propose(
    desk: Desk,
    before: DeskState,
    after: DeskState,
    label: string | undefined,
  ): Promise<boolean> {
    const marker = this.surroundings.newMarker();
    const grading = await marker
      .markAll(
        after.grading,
        (done, total) => (this.progress.value = total > 0 ? { done, total } : null),
      )
      .finally(() => {
        marker.end();
        this.progress.value = null;
      });
    const step = stepBetween(before, { ...after, grading });
    if (step && !(await this.isAgreed(desk, step, label ?? 'Grading the rest'))) return false;
    if (step) desk.take(step, label);
    return true;
  }

  private async isAgreed(desk: Desk, step: Step, label: string): Promise<boolean> {
    const isAgreed = await consentTo(step, label, desk, this.surroundings.ask);
    if (!isAgreed) this.say({ mood: 'neutral', heading: 'Nothing was changed' });
    return isAgreed;
  }
}
