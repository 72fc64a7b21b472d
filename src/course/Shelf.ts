import { migrate, versionOf, type Format } from './migrate.ts';

/** The part of `localStorage` that we use. */
export type KeyValueStore = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

export type StorageProblem = 'blocked' | 'full' | 'damaged' | 'newer';

export const SET_ASIDE = '/set-aside/';

/** A key with this in it holds no work. It is stored only while there is room, and never missed. */
export const SPARE = '/spare/';

/**
 * Storage that never throws and never loses: what cannot be stored stays in memory, and is reported.
 * It sends `change` after any change, and `save` after a value is written.
 */
export class Shelf extends EventTarget {
  private readonly store: KeyValueStore | null;
  private readonly unsaved = new Map<string, string>();
  /** Keys whose stored text we cannot read and have no copy of. They are never written. */
  private readonly untouchable = new Map<string, StorageProblem>();
  private foundDamage = false;

  /** `openStore` may throw, as `localStorage` does where it is blocked. */
  constructor(openStore: () => KeyValueStore | null) {
    super();
    try {
      this.store = openStore();
      this.store?.getItem('');
    } catch {
      this.store = null;
    }
  }

  get hasUnsaved(): boolean {
    return this.unsavedWork().length > 0;
  }

  get problems(): StorageProblem[] {
    if (!this.store) return ['blocked'];
    const isFull = this.unsavedWork().some((key) => !this.untouchable.has(key));
    const problems = new Set(this.untouchable.values());
    if (isFull) problems.add('full');
    if (this.foundDamage) problems.add('damaged');
    return [...problems];
  }

  keys(prefix: string): string[] {
    const { store } = this;
    const stored = Array.from({ length: store?.length ?? 0 }, (_, i) => store?.key(i) ?? '');
    return [...new Set([...stored, ...this.unsaved.keys()])]
      .filter((key) => key.startsWith(prefix))
      .sort();
  }

  read<Value>(key: string, format: Format<Value>): Value | null {
    const text = this.text(key);
    if (text === null) return null;
    const { version, value } = parseOrEmpty(text);
    const opened = migrate(format, version, value);
    if (!opened.problem) return opened.value;

    if (opened.problem === 'newer') this.leaveAlone(key, 'newer');
    else this.setAside(key, text);
    return null;
  }

  /** Read a key before writing it, so that damage is found first. */
  write<Value>(key: string, format: Format<Value>, value: Value): void {
    this.writeText(key, JSON.stringify({ version: versionOf(format), value }));
    this.dispatchEvent(new Event('save'));
  }

  text(key: string): string | null {
    return (
      this.unsaved.get(key) ??
      (this.untouchable.has(key) ? null : (this.store?.getItem(key) ?? null))
    );
  }

  writeText(key: string, text: string): void {
    this.unsaved.set(key, text);
    this.storeUnsaved();
  }

  remove(key: string): void {
    this.untouchable.delete(key);
    this.takeBack(key);
  }

  /** Like `remove`, but stored text that we could not read stays. */
  takeBack(key: string): void {
    this.unsaved.delete(key);
    if (!this.untouchable.has(key)) this.store?.removeItem(key);
    this.storeUnsaved();
  }

  /** A key that is not in use, for text that could not be read. */
  setAsideKey(key: string): string {
    let copy = 1;
    while (this.text(key + SET_ASIDE + String(copy)) !== null) copy++;
    return key + SET_ASIDE + String(copy);
  }

  /** All the text under this prefix that could not be read. */
  unreadable(prefix: string): { key: string; text: string }[] {
    return this.keys(prefix)
      .filter((key) => key.includes(SET_ASIDE) || this.untouchable.has(key))
      .map((key) => ({
        key: key.slice(prefix.length),
        text: this.store?.getItem(key) ?? this.unsaved.get(key) ?? '',
      }));
  }

  private unsavedWork(): string[] {
    return [...this.unsaved.keys()].filter((key) => !key.includes(SPARE));
  }

  /** Tries all that waits, since there may be room by now for what failed earlier. */
  private storeUnsaved(): void {
    const storeWaiting = (keys: string[]): void => {
      for (const key of keys.filter((each) => !this.untouchable.has(each)))
        if (this.tryToStore(key, this.unsaved.get(key) ?? '')) this.unsaved.delete(key);
    };
    storeWaiting([...this.unsaved.keys()]);
    const isFull = this.problems.includes('full');
    // Spare entries move to memory, to make room for work. None leaves an outdated copy behind.
    for (const key of isFull ? this.keys('') : [...this.unsaved.keys()]) {
      if (!key.includes(SPARE) || this.untouchable.has(key)) continue;
      this.unsaved.set(key, this.text(key) ?? '');
      this.store?.removeItem(key);
    }
    storeWaiting(this.unsavedWork());
    this.dispatchEvent(new Event('change'));
  }

  private setAside(key: string, text: string): void {
    this.foundDamage = true;
    if (this.tryToStore(this.setAsideKey(key), text)) this.remove(key);
    else this.leaveAlone(key, 'full');
  }

  private leaveAlone(key: string, reason: StorageProblem): void {
    this.untouchable.set(key, reason);
    this.dispatchEvent(new Event('change'));
  }

  private tryToStore(key: string, text: string): boolean {
    try {
      this.store?.setItem(key, text);
      return this.store !== null;
    } catch {
      return false;
    }
  }
}

function parseOrEmpty(text: string): { version?: unknown; value?: unknown } {
  try {
    return (JSON.parse(text) as object | null) ?? {};
  } catch {
    return {};
  }
}
