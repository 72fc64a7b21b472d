import { Profile } from '../../src/course/Profile.ts';
import { Shelf } from '../../src/course/Shelf.ts';

/** Like `localStorage`. Set `isFull` to make it refuse. */
export function fakeStorage(entries = {}) {
  const map = new Map(Object.entries(entries));
  return {
    map,
    isFull: false,
    get length() {
      return map.size;
    },
    key: (i) => [...map.keys()][i] ?? null,
    getItem: (key) => map.get(key) ?? null,
    removeItem: (key) => map.delete(key),
    setItem(key, text) {
      if (this.isFull) throw new DOMException('Full', 'QuotaExceededError');
      map.set(key, text);
    },
  };
}

/** The current profile, as a newly opened tab finds it. */
export function openTab(storage = fakeStorage()) {
  return Profile.current(new Shelf(() => storage));
}
