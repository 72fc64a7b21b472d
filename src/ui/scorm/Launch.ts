// The launch page's model: it signs the LMS's student in, marks their work as it is stored, and reports the score.
import { effect, signal } from '@preact/signals';
import { AssignedWork } from '../../course/assignment/AssignedWork.ts';
import type { Assignment, Item, Part, Student } from '../../course/assignment/format.ts';
import { Sitting } from '../../course/assignment/Sitting.ts';
import { signIn } from '../../course/assignment/whose.ts';
import { Marker } from '../../course/grading/Marker.ts';
import { Profile } from '../../course/Profile.ts';
import { Connection } from '../../course/scorm/Connection.ts';
import { Scorebook, type Earned } from '../../course/scorm/Scorebook.ts';
import { inMemory, scoped, scopeOf } from '../../course/scorm/stores.ts';
import { Shelf, type KeyValueStore } from '../../course/Shelf.ts';
import type { Catalogue } from '../../exercise/catalogue.ts';
import { startWorker } from '../practice/sandbox.ts';
import { findLmsWindow } from './findApi.ts';
import type { Lms } from './lms.ts';
import { reachesLms } from './reachesLms.ts';

/**
 * An LMS gives its record once, as the page opens. After a long break the student may have earned more
 * in another browser, and reporting from the old record would undo that.
 */
const LONGEST_BREAK_MS = 20 * 60_000;

export class Launch implements Lms {
  readonly assignment: Assignment;
  readonly student: Student | null;
  readonly scope: string;
  readonly percent = signal(0);
  /** Why nothing is reported any more, until the activity is opened again. */
  readonly pause = signal<'break' | 'refused' | null>(null);
  readonly scorebook: Scorebook | null = null;
  readonly earnsCredit: boolean;
  /** Takes the place of storage, where the browser blocks that. */
  readonly memory = new Shelf(() => localStorage).problems.includes('blocked') ? inMemory() : null;
  private readonly lmsWindow = findLmsWindow();
  private readonly connection = this.lmsWindow && Connection.open(this.lmsWindow.API);
  private readonly sitting: Sitting | undefined;
  private readonly couldReachLms = reachesLms();
  private lastSeen = Date.now();

  constructor(assignment: Assignment, catalogue: Catalogue) {
    const { connection } = this;
    this.assignment = assignment;
    this.student = connection?.student ?? null;
    this.earnsCredit = connection?.earnsCredit ?? false;
    this.scope = scopeOf(assignment.id, this.student?.id ?? '');
    addEventListener('pagehide', () => connection?.finish());
    // A page that comes back from the browser's history has finished with the LMS.
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted && connection) this.pause.value = 'break';
    });

    const profile = Profile.current(new Shelf(() => this.storeIn(() => localStorage)));
    if (!connection || !this.student) {
      new AssignedWork(profile, assignment).change(() => ({}));
      return;
    }
    this.scorebook = new Scorebook(connection, assignment);
    const marker = new Marker(catalogue, startWorker, 1);
    const sitting = new Sitting(signIn(profile, assignment, this.student), (handIn, item) =>
      marker.mark(handIn, item, 'preview'),
    );
    this.sitting = sitting;
    addEventListener('storage', this.onSave.bind(this));
    effect(() => {
      const progress = sitting.progress.value;
      this.report(
        assignment.parts.flatMap((part) =>
          (progress[part.id]?.items ?? []).map((each) => ({ ...each, part })),
        ),
      );
    });
  }

  storeIn(storage: () => KeyValueStore): KeyValueStore {
    return this.memory ?? scoped(storage(), this.scope);
  }

  hasCounted(part: Part, item: Item): boolean {
    return this.scorebook?.hasCounted(part, item) ?? false;
  }

  onPass(exerciseId: string): void {
    this.report(
      this.assignment.parts.flatMap((part) =>
        part.items
          .filter(({ kind, id }) => kind === 'exercise' && id === exerciseId)
          .map((item) => ({ part, item, credit: 1 })),
      ),
    );
  }

  onSave(): void {
    void this.sitting?.refresh();
  }

  /** Call it whenever the student does anything. */
  noteActivity(): void {
    this.pauseAfterBreak();
    this.lastSeen = Date.now();
  }

  /** The work is in storage, and is marked and reported as the page opens. */
  reopen(): void {
    this.lmsWindow?.location.reload();
  }

  private pauseAfterBreak(): void {
    // Work that is only in memory would not outlive the reload.
    if (this.scorebook && !this.memory && Date.now() - this.lastSeen > LONGEST_BREAK_MS)
      this.pause.value = this.pause.peek() ?? 'break';
  }

  private report(earned: readonly Earned[]): void {
    this.pauseAfterBreak();
    if (!this.scorebook || this.pause.peek()) return;
    const before = this.scorebook.percent;
    const isTaken = !this.earnsCredit || this.scorebook.record(earned);
    this.percent.value = isTaken ? this.scorebook.percent : before;
    // Moodle does not send again what it once failed to send, so a second try here would only seem to work.
    if (!isTaken) this.pause.value = 'refused';
    else if (this.scorebook.percent > before) void this.checkArrival(before);
  }

  private async checkArrival(percentBefore: number): Promise<void> {
    if (!(await this.couldReachLms) || (await reachesLms())) return;
    this.percent.value = percentBefore;
    this.pause.value = 'refused';
  }
}
