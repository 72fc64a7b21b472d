import { signal } from '@preact/signals';
import { AssignedWork } from '../../course/assignment/AssignedWork.ts';
import { differ, previewOf } from '../../course/assignment/built.ts';
import type { Assignment } from '../../course/assignment/format.ts';
import { holdsAssignment, readFragment } from '../../course/assignment/link.ts';
import { withoutKey } from '../../course/assignment/ownQuestions.ts';
import { Sitting } from '../../course/assignment/Sitting.ts';
import { Marker } from '../../course/grading/Marker.ts';
import type { Catalogue } from '../../exercise/catalogue.ts';
import type { NoticeText } from '../forms/Notice.tsx';
import { startWorker } from '../practice/sandbox.ts';
import { library } from '../teach/library.ts';
import { profile, shelf } from '../work/work.ts';

const ONLY_HERE =
  'This address works only in the browser that it came from. Use your instructor’s link.';

/** What the student's page shows. It follows the address, and what any tab stores. */
export class Visit {
  readonly catalogue: Catalogue;
  /** Null on the list of assignments, and undefined until the address has been read. */
  readonly sitting = signal<Sitting | null | undefined>(undefined);
  readonly assignments = signal<readonly Assignment[]>([]);
  readonly notice = signal<NoticeText | null>(null);
  /** The edition that the link or file just opened has replaced. */
  readonly replaced = signal<Assignment | null>(null);
  private readonly marker: Marker;

  constructor(catalogue: Catalogue) {
    this.catalogue = catalogue;
    this.marker = new Marker(catalogue, startWorker, 1);
    const refresh = this.refresh.bind(this);
    shelf.addEventListener('change', refresh);
    addEventListener('storage', refresh);
    addEventListener('hashchange', () => void this.followAddress());
    void this.followAddress();
  }

  /** Stores it, so that the lessons know of it, and shows it. */
  adopt(opened: Assignment): void {
    const assignment = withoutKey(opened);
    const before = storedAssignments().find(({ id }) => id === assignment.id);
    const work = new AssignedWork(profile, assignment);
    work.change(() => ({}));
    this.replaced.value =
      before && before.editedAt < assignment.editedAt && differ(before, assignment) ? before : null;
    this.notice.value =
      before && before.editedAt > assignment.editedAt
        ? {
            mood: 'neutral',
            heading: 'That is an earlier edition',
            message: 'You have already opened a later one, which is shown here.',
          }
        : null;
    if (this.sitting.peek()?.work.key !== work.key)
      this.sitting.value = new Sitting(work, (handIn, item) =>
        this.marker.mark(handIn, item, 'preview'),
      );
  }

  private refresh(): void {
    const sitting = this.sitting.peek();
    if (sitting) void sitting.refresh();
    else this.assignments.value = storedAssignments();
  }

  private async followAddress(): Promise<void> {
    const { hash } = location;
    try {
      const assignment = await this.assignmentAt(hash);
      if (hash !== location.hash) return;
      if (assignment) this.adopt(assignment);
      // A jump within the page leaves the assignment open.
      else if (hash === '' || !this.sitting.peek()) this.showList(null);
    } catch (error) {
      const { message } = error as Error;
      this.showList({ mood: 'wrong', heading: 'The assignment cannot be opened', message });
    }
  }

  private async assignmentAt(hash: string): Promise<Assignment | null> {
    if (holdsAssignment(hash)) return readFragment(hash, this.catalogue);
    const [, kind, id = ''] = /^#(id|preview)=(.*)/.exec(hash) ?? [];
    if (!kind) return null;
    const built = kind === 'preview' ? library.get(id) : null;
    const found = built ? previewOf(built) : storedAssignments().find((each) => each.id === id);
    if (!found) throw new Error(ONLY_HERE);
    return found;
  }

  private showList(notice: NoticeText | null): void {
    this.sitting.value = null;
    this.notice.value = notice;
    this.replaced.value = null;
    this.refresh();
  }
}

function storedAssignments(): Assignment[] {
  return AssignedWork.all(profile).map(({ saved }) => saved.assignment);
}
