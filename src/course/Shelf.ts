import { migrate, versionOf, type Format } from './migrate.ts';

/** The part of `localStorage` that we use. */
export type KeyValueStore = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

export type StorageProblem = 'blocked' | 'full' | 'damaged' | 'newer';

/** Storage that never throws and never loses: what cannot be stored stays in memory, and is reported. */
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
    return this.unsaved.size > 0;
  }

  get problems(): StorageProblem[] {
    if (!this.store) return ['blocked'];
    const isFull = [...this.unsaved.keys()].some((key) => !this.untouchable.has(key));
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
  }

  text(key: string): string | null {
    return (
      this.unsaved.get(key) ??
      (this.untouchable.has(key) ? null : (this.store?.getItem(key) ?? null))
    );
  }

  writeText(key: string, text: string): void {
    this.unsaved.set(key, text);
    // There may be room by now for what failed earlier.
    for (const [waitingKey, waitingText] of this.unsaved) {
      if (!this.untouchable.has(waitingKey) && this.tryToStore(waitingKey, waitingText))
        this.unsaved.delete(waitingKey);
    }
    this.dispatchEvent(new Event('change'));
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    this.untouchable.delete(key);
    this.store?.removeItem(key);
    this.dispatchEvent(new Event('change'));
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

  private setAside(key: string, text: string): void {
    this.foundDamage = true;
    let copy = 1;
    while (this.text(key + SET_ASIDE + String(copy)) !== null) copy++;
    if (this.tryToStore(key + SET_ASIDE + String(copy), text)) this.remove(key);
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

export const SET_ASIDE = '/set-aside/';

function parseOrEmpty(text: string): { version?: unknown; value?: unknown } {
  try {
    return (JSON.parse(text) as object | null) ?? {};
  } catch {
    return {};
  }
}
