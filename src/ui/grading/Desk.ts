// The grading desk's state. It lives in IndexedDB, since a class's reports outgrow localStorage.
import { createStore, delMany, get, keys, set, update } from 'idb-keyval';
import type { Assignment, Part } from '../../course/assignment/format.ts';
import { assess, type Assessment } from '../../course/grading/assess.ts';
import type { Decision, Grading } from '../../course/grading/format.ts';
import {
  decide,
  mergeDecisions,
  mergeGradings,
  startGrading,
} from '../../course/grading/grading.ts';
import { readRoster, type Roster } from '../../course/lms/roster.ts';
import type { Catalogue } from '../../exercise/catalogue.ts';
import type { NamedBytes } from '../../files/zip.ts';

export type RosterFile = NamedBytes & { readonly encoding?: string | undefined };

/** What this browser alone keeps: it is in no export. */
interface Setup {
  readonly title: string;
  readonly usedAt: number;
  readonly partId: string;
  /** By part. Moodle numbers its participants afresh in each worksheet. */
  readonly rosterFiles: Readonly<Record<string, RosterFile | null>>;
}

/** Tells other tabs the id of the assignment whose grading was stored. */
export const deskNews = new BroadcastChannel('picklab-grading');

const rosters = new WeakMap<RosterFile, Roster>();

function rosterIn(file: RosterFile): Roster {
  const roster = rosters.get(file) ?? readRoster(file.bytes, file.encoding);
  rosters.set(file, roster);
  return roster;
}

const store = createStore('picklab-grading', 'desks');
const keysOf = (id: string): Record<'setup' | 'grading' | 'decisions', string> => ({
  setup: `setup/${id}`,
  grading: `grading/${id}`,
  decisions: `decisions/${id}`,
});

/** Sends `change` when there is something new to show, and `unsaved` if storage refuses. */
export class Desk extends EventTarget {
  readonly catalogue: Catalogue;
  grading: Grading;

  private setup: Setup;

  /** The last used comes first. */
  static async stored(): Promise<{ id: string; title: string }[]> {
    const ids = (await keys<string>(store).catch(() => [])).flatMap(
      (key) => /^setup\/(.*)/.exec(key)?.[1] ?? [],
    );
    const desks = await Promise.all(
      ids.map(async (id) => ({
        id,
        title: '',
        usedAt: 0,
        ...(await get<Setup>(keysOf(id).setup, store)),
      })),
    );
    return desks.sort((first, second) => second.usedAt - first.usedAt);
  }

  static async reopen(id: string, catalogue: Catalogue): Promise<Desk | null> {
    const names = keysOf(id);
    const grading = await get<Grading>(names.grading, store).catch(() => undefined);
    if (!grading) return null;
    const { decisions } = mergeDecisions(
      grading.decisions,
      (await get<Grading['decisions']>(names.decisions, store)) ?? {},
    );
    return new Desk({ ...grading, decisions }, catalogue, await get<Setup>(names.setup, store));
  }

  /** Goes on with any earlier grading of it, under the later edition of the assignment. */
  static async open(assignment: Assignment, catalogue: Catalogue): Promise<Desk> {
    const desk =
      (await Desk.reopen(assignment.id, catalogue)) ??
      new Desk(startGrading(assignment), catalogue);
    if (assignment.editedAt >= desk.grading.assignment.editedAt)
      await desk.replace({ ...desk.grading, assignment });
    return desk;
  }

  private constructor(grading: Grading, catalogue: Catalogue, setup?: Setup) {
    super();
    this.grading = grading;
    this.catalogue = catalogue;
    this.setup = setup ?? { title: '', usedAt: 0, partId: '', rosterFiles: {} };
  }

  get part(): Part {
    const { assignment, submissions } = this.grading;
    const partId = this.setup.partId || submissions.at(-1)?.partId;
    const part = assignment.parts.find(({ id }) => id === partId) ?? assignment.parts[0];
    if (!part) throw new Error('The assignment has no part.');
    return part;
  }

  /** A Canvas gradebook has a column for every part, so one serves them all. */
  get rosterFile(): RosterFile | null {
    const { rosterFiles } = this.setup;
    if (Object.hasOwn(rosterFiles, this.part.id)) return rosterFiles[this.part.id] ?? null;
    return (
      Object.values(rosterFiles).findLast((file) => file && rosterIn(file).lms === 'canvas') ?? null
    );
  }

  get roster(): Roster | null {
    return this.rosterFile && rosterIn(this.rosterFile);
  }

  assess(): Assessment {
    return assess(this.grading, this.part, this.roster, this.catalogue);
  }

  /** Throws, and changes nothing, if a roster cannot be read. */
  async arrange({
    partId = this.setup.partId,
    rosterFile,
  }: {
    partId?: string;
    rosterFile?: RosterFile | null;
  }): Promise<void> {
    if (rosterFile) rosterIn(rosterFile);
    const rosterFiles = {
      ...this.setup.rosterFiles,
      ...(rosterFile !== undefined && { [partId || this.part.id]: rosterFile }),
    };
    this.setup = { partId, rosterFiles, title: this.grading.assignment.title, usedAt: Date.now() };
    await this.save((names) => set(names.setup, this.setup, store));
  }

  /** Files that another tab has stored meanwhile are kept too. */
  async replace(grading: Grading): Promise<void> {
    this.grading = grading;
    const withOthers = (stored: Grading | undefined): Grading => {
      const others =
        stored?.submissions.filter(
          ({ key }) => !grading.submissions.some((own) => own.key === key),
        ) ?? [];
      return stored && others.length > 0
        ? {
            ...mergeGradings(grading, { ...stored, submissions: others }).grading,
            assignment: grading.assignment,
          }
        : grading;
    };
    await this.save((names) => update(names.grading, withOthers, store));
    await this.arrange({});
  }

  decide(topic: string, value: Decision['value'], basis?: string): void {
    decide(this.grading, topic, value, basis);
    void this.saveDecisions(topic);
  }

  /** Apart from the files, so that typing a mark does not write them all again. */
  saveDecisions(topic?: string): Promise<void> {
    const { decisions } = this.grading;
    return this.save(
      (names) =>
        update<Grading['decisions']>(
          names.decisions,
          (stored = {}) => mergeDecisions(stored, decisions).decisions,
          store,
        ),
      topic,
    );
  }

  /** Takes in what another tab has stored. */
  async catchUp(): Promise<void> {
    const stored = await Desk.reopen(this.grading.assignment.id, this.catalogue);
    if (stored) this.grading = mergeGradings(this.grading, stored.grading).grading;
    this.dispatchEvent(new Event('change'));
  }

  erase(): Promise<void> {
    return delMany(Object.values(keysOf(this.grading.assignment.id)), store);
  }

  /** If only one decision changed, the event's `detail` is its topic. */
  private async save(
    write: (names: ReturnType<typeof keysOf>) => Promise<void>,
    topic?: string,
  ): Promise<void> {
    this.dispatchEvent(new CustomEvent('change', { detail: topic }));
    try {
      await write(keysOf(this.grading.assignment.id));
      deskNews.postMessage(this.grading.assignment.id);
    } catch {
      this.dispatchEvent(new Event('unsaved'));
    }
  }
}
