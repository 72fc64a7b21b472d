import { randomId } from '../../../course/randomId.ts';
import type { Landscape, NamedSamples } from '../../../figure/terrain/Landscape.ts';
import { changesBetween } from './changes.ts';
import type { Version } from './format.ts';
import type { MapShelf } from './MapShelf.ts';

/** A map that this page has open, or had. */
export interface Draft {
  readonly mapId: string;
  readonly opened: NamedSamples;
  /** Its heights, with their edits. */
  samples: () => Float32Array;
  /** Its latest edits, whether or not they could be stored. Null while it has none. */
  latest: Version | null;
  stored: Version | null;
}

export function newDraft(opened: NamedSamples): Draft {
  return { mapId: randomId(), opened, samples: () => opened.samples, latest: null, stored: null };
}

/** Stores each edit of a landscape as it is made. It sends `change` when there is news of that. */
export class MapKeeper extends EventTarget {
  current: Draft;
  private readonly shelf: MapShelf;
  private readonly page: string;
  /** Those with an edit that is yet to be looked at, and those that the browser would not store. */
  private readonly waiting = new Set<Draft>();
  private readonly refused = new Set<Draft>();
  private queue: Promise<unknown> = Promise.resolve();
  private jobs = 0;

  constructor(landscape: Landscape, shelf: MapShelf, page: string) {
    super();
    [this.shelf, this.page, this.current] = [shelf, page, newDraft(landscape.opened)];
    landscape.addEventListener('edit', () => {
      const [draft, { ground }] = [this.current, landscape];
      draft.samples = () => ground.toSamples().samples;
      // Edits that come while one is being stored are all stored by the next turn.
      if (this.waiting.has(draft)) return;
      this.waiting.add(draft);
      void this.change(() => this.store(draft));
    });
  }

  get isBusy(): boolean {
    return this.jobs > 0;
  }

  /** Whether any edits exist on this page alone. */
  get hasRefused(): boolean {
    return this.refused.size > 0;
  }

  /** Whether the current map has edits, once those under way are stored. */
  hasEdits(): Promise<boolean> {
    return this.inTurn(() => this.current.latest !== null);
  }

  /** Call it when the landscape shows another map. */
  switchTo(draft: Draft): Promise<void> {
    this.current = draft;
    return this.change(() => this.shelf.setShownOn(this.page, draft.stored));
  }

  /** Forgets the edits of a map that is no longer shown. */
  discard(draft: Draft): Promise<void> {
    return this.inTurn(async () => {
      this.refused.delete(draft);
      if (draft.stored) await this.shelf.remove(draft.stored);
    });
  }

  /** Every edited map, the latest first. */
  list(): Promise<{ versions: Version[]; unreadable: number }> {
    return this.inTurn(async () => {
      const listed = await this.shelf.list().catch(() => ({ versions: [], unreadable: 0 }));
      const drafts = [...this.refused];
      const versions = [
        ...drafts.flatMap(({ latest }) => latest ?? []),
        ...listed.versions.filter(({ id }) => !drafts.some(({ stored }) => stored?.id === id)),
      ];
      return { ...listed, versions: versions.sort((a, b) => b.editedAt - a.editedAt) };
    });
  }

  /** The edited map that this page showed when it was left. */
  lastShown(): Promise<Version | undefined> {
    return this.inTurn(() => this.shelf.shownOn(this.page).catch(() => undefined));
  }

  /** It rejects with a message for the reader. */
  load(version: Version): Promise<Draft> {
    return this.inTurn(async () => {
      const held = [this.current, ...this.refused].find(({ latest }) => latest?.id === version.id);
      if (held) return held;
      const [opened, edited] = await this.shelf.load(version);
      const { mapId } = version;
      return { mapId, opened, samples: () => edited, latest: version, stored: version };
    });
  }

  private async store(draft: Draft): Promise<void> {
    this.waiting.delete(draft);
    const { mapId, opened, stored: earlier } = draft;
    const { name, columns, rows } = opened;
    const changes = changesBetween(opened.samples, draft.samples());
    const version = { id: randomId(), mapId, name, columns, rows, editedAt: Date.now() };
    draft.latest = changes.indices.length > 0 ? version : null;
    try {
      if (draft.latest) await this.shelf.add(version, opened, changes);
    } catch {
      this.refused.add(draft);
      return;
    }
    this.refused.delete(draft);
    draft.stored = draft.latest;
    if (earlier) await this.shelf.remove(earlier);
    if (draft === this.current) await this.shelf.setShownOn(this.page, draft.stored);
  }

  private async change(job: () => Promise<void>): Promise<void> {
    this.jobs++;
    // `store` notes a refusal of edits. Any other failure loses nothing.
    await this.inTurn(job).catch(() => undefined);
    this.jobs--;
    this.dispatchEvent(new Event('change'));
  }

  private inTurn<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
