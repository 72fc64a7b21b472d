// Desks in the browser's database, since a class's reports outgrow localStorage.
import { GRADING_FILE } from '../grading/gradingFile.ts';
import type { Decisions, Grading } from '../grading/format.ts';
import { mergeDecisions } from '../grading/merge.ts';
import { migrate, versionOf, type Format } from '../migrate.ts';
import { NO_SETUP, STORED_SETUP, type Setup } from './format.ts';

/** The part of IndexedDB that we use. Each call is one transaction. */
export interface Records {
  keys(): Promise<string[]>;
  read(keys: readonly string[]): Promise<unknown[]>;
  /** A value that becomes undefined is removed. If `change` throws, nothing is written. */
  change(keys: readonly string[], change: (values: unknown[]) => unknown[]): Promise<void>;
}

export interface StoredDesk {
  readonly grading: Grading;
  readonly setup: Setup;
}

export interface DeskListing {
  readonly id: string;
  readonly title: string;
}

/** Decisions are kept apart from the files, so that typing a mark does not write those all again. */
const keysOf = (id: string): [string, string, string] => [
  `decisions/${id}`,
  `grading/${id}`,
  `setup/${id}`,
];

export class DeskStore {
  private readonly records: Records;

  constructor(records: Records) {
    this.records = records;
  }

  /** The last used comes first. */
  async list(): Promise<DeskListing[]> {
    const keys = (await this.records.keys().catch(() => [])).filter((key) =>
      key.startsWith('setup/'),
    );
    const setups = (keys.length > 0 ? await this.records.read(keys) : []) as Partial<Setup>[];
    return keys
      .map((key, i) => ({
        id: key.slice('setup/'.length),
        title: setups[i]?.title ?? '',
        usedAt: setups[i]?.usedAt ?? 0,
      }))
      .sort((first, second) => second.usedAt - first.usedAt);
  }

  /** Null if there is none, or storage is blocked. Throws if there is one that cannot be read. */
  async load(id: string): Promise<StoredDesk | null> {
    return deskFrom(await this.records.read(keysOf(id)).catch(() => []));
  }

  async loadDecisions(id: string): Promise<Decisions> {
    const [decisions] = await this.records.read(keysOf(id).slice(0, 1));
    return (decisions ?? {}) as Decisions;
  }

  /** `change` gets what is stored now, so what another tab has done meanwhile is not undone. */
  change(id: string, change: (stored: StoredDesk | null) => StoredDesk): Promise<void> {
    return this.records.change(keysOf(id), (values) => {
      const { grading, setup } = change(deskFrom(values));
      return [
        grading.decisions,
        { ...grading, decisions: {} },
        { ...setup, version: versionOf(STORED_SETUP) },
      ];
    });
  }

  changeDecisions(id: string, change: (stored: Decisions) => Decisions): Promise<void> {
    return this.records.change(keysOf(id).slice(0, 1), ([stored]) => [
      change((stored ?? {}) as Decisions),
    ]);
  }

  erase(id: string): Promise<void> {
    return this.records.change(keysOf(id), () => []);
  }
}

function deskFrom([decisions = {}, grading, setup]: unknown[]): StoredDesk | null {
  if (!grading) return null;
  const own = grading as Grading;
  return {
    grading: opened(GRADING_FILE, {
      ...own,
      decisions: mergeDecisions(own.decisions, decisions as Decisions),
    }),
    setup: opened(STORED_SETUP, setup ?? NO_SETUP),
  };
}

function opened<Value>(format: Format<Value>, data: object): Value {
  // A setup of version 1 has no number.
  const result = migrate(format, 'version' in data ? data.version : 1, data);
  if (!result.problem) return result.value;
  const cause =
    result.problem === 'newer' ? 'is from a newer Picklab' : `is damaged at “${result.at}”`;
  throw new Error(`The grading that this browser holds ${cause}. It is left as it is.`);
}
