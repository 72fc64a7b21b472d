// The launch page's model: it signs the LMS's student in, and marks their work as it is stored.
import { effect } from '@preact/signals';
import { AssignedWork } from '../../course/assignment/AssignedWork.ts';
import type { Assignment, Item, Part, Student } from '../../course/assignment/format.ts';
import { Sitting } from '../../course/assignment/Sitting.ts';
import { signIn } from '../../course/assignment/whose.ts';
import { Marker } from '../../course/grading/Marker.ts';
import { Profile } from '../../course/Profile.ts';
import { Connection } from '../../course/scorm/Connection.ts';
import { inMemory, scoped, scopeOf } from '../../course/scorm/stores.ts';
import { Shelf, type KeyValueStore } from '../../course/Shelf.ts';
import type { Catalogue } from '../../exercise/catalogue.ts';
import { startWorker } from '../practice/sandbox.ts';
import { siteLink } from '../shell/links.ts';
import { findLmsWindow } from './findApi.ts';
import type { Lms } from './lms.ts';
import { moodleScore } from './moodleScore.ts';
import { Reporter } from './Reporter.ts';

const PLACE_KEY = 'place';

export class Launch implements Lms {
  readonly assignment: Assignment;
  readonly student: Student | null;
  readonly scope: string;
  /** Null if no LMS answered. */
  readonly reporter: Reporter | null = null;
  /** Takes the place of storage, where the browser blocks that. */
  readonly memory = new Shelf(() => localStorage).problems.includes('blocked') ? inMemory() : null;
  /** The site's page to start at. */
  readonly firstAddress: string;
  private readonly lmsWindow = findLmsWindow();
  private readonly sitting: Sitting | undefined;

  constructor(assignment: Assignment, catalogue: Catalogue) {
    const { lmsWindow } = this;
    const connection = lmsWindow && Connection.open(lmsWindow.API);
    this.assignment = assignment;
    this.student = connection?.student ?? null;
    this.scope = scopeOf(assignment.id, this.student?.id ?? '');
    const tabStore = this.storeIn(() => sessionStorage);
    this.firstAddress = tabStore.getItem(PLACE_KEY) ?? siteLink(`assignment/#id=${assignment.id}`);
    tabStore.removeItem(PLACE_KEY);

    const profile = Profile.current(new Shelf(() => this.storeIn(() => localStorage)));
    if (!connection || !this.student) {
      connection?.finish();
      new AssignedWork(profile, assignment).change(() => ({}));
      return;
    }
    const setting = { askForScore: moodleScore(lmsWindow), canReload: !this.memory };
    const reporter = new Reporter(connection, assignment, setting);
    this.reporter = reporter;
    const marker = new Marker(catalogue, startWorker, 1);
    const sitting = new Sitting(signIn(profile, assignment, this.student), (handIn, item) =>
      marker.mark(handIn, item, 'preview'),
    );
    this.sitting = sitting;
    addEventListener('storage', this.onSave.bind(this));
    effect(() => {
      const progress = sitting.progress.value;
      reporter.report(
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
    return this.reporter?.scorebook.hasCounted(part, item) ?? false;
  }

  onPass(exerciseId: string): void {
    this.reporter?.report(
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

  /** The work is in storage, and is marked and reported as the page opens. */
  reopen(siteAddress: string): void {
    this.storeIn(() => sessionStorage).setItem(PLACE_KEY, siteAddress);
    this.lmsWindow?.location.reload();
  }
}
