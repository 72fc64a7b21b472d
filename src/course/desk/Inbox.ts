// Dropped files wait here until the desk that they belong on is open, so they can come in any order.
import { signal } from '@preact/signals';
import type { Catalogue } from '../../exercise/catalogue.ts';
import { changesBetween } from '../assignment/editions.ts';
import type { Part } from '../assignment/format.ts';
import { foreignAssignment, type Batch } from '../grading/intake.ts';
import { conflictsBetween } from '../grading/conflicts.ts';
import { mergeGradings } from '../grading/merge.ts';
import {
  isForAnotherClass,
  partForBatch,
  partsForRoster,
  withEarlierRosters,
  withFiles,
  type ChoosePart,
} from './filing.ts';
import type { RosterFile } from './format.ts';
import { EMPTY_PILE, type Pile } from './sortFiles.ts';
import { assessAll, withRoster, type DeskState } from './state.ts';

export interface Message {
  readonly mood: 'right' | 'wrong' | 'neutral';
  readonly heading: string;
  readonly message?: string;
}

interface Filed {
  readonly state: DeskState;
  /** The part that last got something. */
  readonly part: Part | undefined;
  /** To be said only if the step is taken. */
  readonly report: readonly Message[];
}

export class Inbox {
  readonly waiting = signal<Pile>(EMPTY_PILE);
  private readonly catalogue: Catalogue;
  private readonly say: (message: Message) => void;
  private readonly choose: ChoosePart;
  /** Every roster that has come since the page was opened, and the hand-ins that came with it. */
  private readonly companions = new Map<RosterFile, readonly Batch[]>();

  constructor(catalogue: Catalogue, say: (message: Message) => void, choose: ChoosePart) {
    this.catalogue = catalogue;
    this.say = say;
    this.choose = choose;
  }

  get isEmpty(): boolean {
    return this.waiting.value.batches.length + this.waiting.value.rosters.length === 0;
  }

  add({ assignments = [], gradings = [], rosters = [], batches = [] }: Partial<Pile>): void {
    const old = this.waiting.value;
    this.waiting.value = {
      assignments,
      gradings,
      rosters: [...old.rosters, ...rosters],
      batches: [...old.batches, ...batches],
    };
    for (const roster of rosters) this.companions.set(roster, batches);
  }

  discard(thing: Batch | RosterFile): void {
    const { rosters, batches, ...rest } = this.waiting.value;
    this.waiting.value = {
      ...rest,
      rosters: rosters.filter((each) => each !== thing),
      batches: batches.filter((each) => each !== thing),
    };
  }

  /** What the desk would be with all that belongs on it. The rest goes on waiting, unless it is `insisted` on. */
  async fileInto(before: DeskState, shown: Part, insisted?: Batch | RosterFile): Promise<Filed> {
    const report: Message[] = [];
    let state = this.withOwnFiles(before, report);

    const filled: Part[] = [];
    for (const batch of this.waiting.value.batches) {
      if (batch !== insisted && foreignAssignment(state.grading.assignment, batch)) continue;
      this.discard(batch);
      const part = await partForBatch(
        state,
        batch,
        state.grading.assignment.parts.find(({ id }) => id === shown.id) ??
          state.grading.assignment.parts[0] ??
          shown,
        this.choose,
      );
      if (part) state = withFiles(state, part, batch);
      if (part && !filled.includes(part)) filled.push(part);
    }

    let part = filled.at(-1);
    for (const file of this.waiting.value.rosters) {
      const companions = this.companions.get(file) ?? [];
      const staysWithThem =
        companions.length > 0 &&
        companions.every((batch) => this.waiting.value.batches.includes(batch));
      if (
        file !== insisted &&
        (staysWithThem || (companions.length === 0 && isForAnotherClass(file, state)))
      )
        continue;
      this.discard(file);
      const parts = await partsForRoster(state, file, filled, this.choose);
      state = withRoster(state, parts, file);
      if (parts.length === 1) part ??= parts[0];
    }
    const earlier = filled.length > 0 ? [...this.companions.keys()] : [];
    return { state: withEarlierRosters(state, earlier), part, report };
  }

  /** Takes in the editions of this assignment, and other people's gradings of it. */
  private withOwnFiles(state: DeskState, report: Message[]): DeskState {
    const { assignments, gradings } = this.waiting.value;
    const { id } = state.grading.assignment;
    let { grading } = state;
    for (const theirs of gradings.filter(({ assignment }) => assignment.id === id)) {
      const merged = mergeGradings(grading, theirs);
      const assessments = assessAll({ ...state, grading: merged }, this.catalogue);
      const conflicts = conflictsBetween(grading, theirs, assessments, this.catalogue);
      const message =
        conflicts.length > 0
          ? `Where you both decided, the later decision stands. ${conflicts.join(' ')}`
          : 'No decisions clashed.';
      if (grading.submissions.length > 0)
        report.push({ mood: 'right', heading: 'The grading is merged with yours', message });
      grading = merged;
    }
    for (const assignment of assignments
      .filter((each) => each.id === id)
      .sort((a, b) => a.editedAt - b.editedAt)) {
      if (assignment.editedAt >= grading.assignment.editedAt) grading = { ...grading, assignment };
      else
        this.say({
          mood: 'neutral',
          heading: 'That is an earlier edition',
          message:
            'You go on grading with the later one. To go back to it, reopen its file on the teaching page, and send it again.',
        });
    }
    const changes = changesBetween(state.grading.assignment, grading.assignment, this.catalogue);
    if (changes.length > 0)
      report.push({
        mood: 'neutral',
        heading: 'You are now grading with a later edition',
        message: changes.join(' '),
      });

    this.waiting.value = {
      ...this.waiting.value,
      assignments: assignments.filter((each) => each.id !== id),
      gradings: gradings.filter(({ assignment }) => assignment.id !== id),
    };
    return { ...state, grading };
  }
}
