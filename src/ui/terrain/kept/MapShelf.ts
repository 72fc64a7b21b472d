import { migrate, versionOf, type Format } from '../../../course/migrate.ts';
import type { NamedSamples } from '../../../figure/terrain/Landscape.ts';
import { withChanges } from './changes.ts';
import {
  STORED_CHANGES,
  STORED_OPENED,
  STORED_VERSION,
  type Changes,
  type Version,
} from './format.ts';

/** A store of keys and values. Each call either does all of its work or rejects. */
export interface Records {
  keys(): Promise<string[]>;
  get(key: string): Promise<unknown>;
  setMany(entries: [string, unknown][]): Promise<void>;
  delMany(keys: string[]): Promise<void>;
}

/**
 * One person's edited maps. A stored version never changes: an edit stores a new one, and then removes
 * the one that it was made from. So two tabs that edit one map end with a version each.
 */
export class MapShelf {
  private readonly records: Records;
  private readonly prefix: string;

  constructor(records: Records, profileId: string) {
    [this.records, this.prefix] = [records, `${profileId}/`];
  }

  /** The latest first. What is damaged, or from a newer release, is counted and left alone. */
  async list(): Promise<{ versions: Version[]; unreadable: number }> {
    const keys = await this.keysUnder('version/');
    const read = await Promise.all(keys.map((key) => this.read(key, STORED_VERSION)));
    const versions = read.filter((version) => version !== null && version !== undefined);
    return {
      versions: versions.sort((first, second) => second.editedAt - first.editedAt),
      unreadable: read.filter((version) => version === null).length,
    };
  }

  async load({ id, mapId, name }: Version): Promise<[opened: NamedSamples, edited: Float32Array]> {
    const opened = await this.read(`opened/${mapId}`, STORED_OPENED);
    const changes = await this.read(`changes/${id}`, STORED_CHANGES);
    if (opened && changes) return [opened, withChanges(opened.samples, changes)];
    throw new Error(
      changes === undefined
        ? `Another tab has changed your edits to "${name}". Choose the map again.`
        : `Your edits to "${name}" are damaged, or from a newer Picklab. They are left as they are.`,
    );
  }

  async add(version: Version, opened: NamedSamples, changes: Changes): Promise<void> {
    const { id, mapId } = version;
    const { name, columns, rows, bits, samples } = opened;
    const entries = [
      this.entry(`version/${mapId}/${id}`, STORED_VERSION, version),
      this.entry(`changes/${id}`, STORED_CHANGES, changes),
    ];
    if (!(await this.keysUnder('opened/')).includes(`opened/${mapId}`)) {
      const map = { name, columns, rows, bits, samples: samples as Float32Array<ArrayBuffer> };
      entries.push(this.entry(`opened/${mapId}`, STORED_OPENED, map));
    }
    await this.records.setMany(entries);
  }

  async remove({ id, mapId }: Version): Promise<void> {
    const own = `version/${mapId}/${id}`;
    const isLast = (await this.keysUnder(`version/${mapId}/`)).every((key) => key === own);
    const keys = [own, `changes/${id}`, ...(isLast ? [`opened/${mapId}`] : [])];
    await this.records.delMany(keys.map((key) => this.prefix + key));
  }

  /** The version that this page showed last, or what has since been made from it. */
  async shownOn(page: string): Promise<Version | undefined> {
    const shown = await this.read(`shown/${page}`, STORED_VERSION);
    if (!shown) return undefined;
    const ofMap = (await this.list()).versions.filter(({ mapId }) => mapId === shown.mapId);
    return ofMap.find(({ id }) => id === shown.id) ?? ofMap[0];
  }

  async setShownOn(page: string, version: Version | null): Promise<void> {
    if (version) await this.records.setMany([this.entry(`shown/${page}`, STORED_VERSION, version)]);
    else await this.records.delMany([`${this.prefix}shown/${page}`]);
  }

  private async keysUnder(folder: string): Promise<string[]> {
    const keys = (await this.records.keys()).filter((key) => key.startsWith(this.prefix + folder));
    return keys.map((key) => key.slice(this.prefix.length));
  }

  private entry<Value>(key: string, format: Format<Value>, data: Value): [string, unknown] {
    return [this.prefix + key, { version: versionOf(format), data }];
  }

  /** Undefined if there is none, and null if it cannot be read. */
  private async read<Value>(key: string, format: Format<Value>): Promise<Value | null | undefined> {
    const stored = await this.records.get(this.prefix + key);
    if (stored === undefined) return undefined;
    const { version, data } = Object(stored) as { version?: unknown; data?: unknown };
    const opened = migrate(format, version, data);
    return opened.problem ? null : opened.value;
  }
}
