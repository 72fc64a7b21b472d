// An LMS serves every course and every account from one origin, so they all share one localStorage.
import type { KeyValueStore } from '../Shelf.ts';

export function scopeOf(assignmentId: string, studentId: string): string {
  return `picklab-lms/${assignmentId}/${encodeURIComponent(studentId)}/`;
}

/** Only the keys that start with `scope`, and those without it. */
export function scoped(store: KeyValueStore, scope: string): KeyValueStore {
  let listed: string[] = [];
  return {
    getItem: (key) => store.getItem(scope + key),
    setItem: (key, text) => {
      store.setItem(scope + key, text);
    },
    removeItem: (key) => {
      store.removeItem(scope + key);
    },
    // Whoever lists the keys asks for their number first.
    get length() {
      const all = Array.from({ length: store.length }, (_, i) => store.key(i) ?? '');
      listed = all.filter((key) => key.startsWith(scope));
      return listed.length;
    },
    key: (i) => listed[i]?.slice(scope.length) ?? null,
  };
}

/** For a browser that blocks storage. It lasts as long as the launch page. */
export function inMemory(): KeyValueStore {
  const texts = new Map<string, string>();
  return {
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => void texts.set(key, text),
    removeItem: (key) => void texts.delete(key),
    get length() {
      return texts.size;
    },
    key: (i) => [...texts.keys()][i] ?? null,
  };
}
