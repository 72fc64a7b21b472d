// The address says which assignment is open, so that Back and a reload both work.
import { signal } from '@preact/signals';
import { keepStorage } from '../work/keepStorage.ts';
import { library, teachShelf } from './library.ts';

const START = '#edit=';

/** Null on the list. */
export const openId = signal<string | null>(null);

export function addressOf(id: string): string {
  return START + id;
}

export function open(id: string, { replacesAddress = false } = {}): void {
  if (replacesAddress) location.replace(addressOf(id));
  else location.hash = addressOf(id);
  follow();
}

function follow(): void {
  const { hash } = location;
  if (hash.startsWith(START)) openId.value = hash.slice(START.length);
  // A jump within the page, as to the syllabus, leaves the assignment open.
  else if (hash === '') openId.value = null;
}

/** Keeps the page in step with its address and with other tabs, for as long as it is open. */
export function startFollowing(): void {
  const refresh = library.refresh.bind(library);
  refresh();
  follow();
  addEventListener('hashchange', follow);
  addEventListener('storage', refresh);
  // A page that comes back from the browser's history has missed those events.
  addEventListener('pageshow', refresh);
  addEventListener('beforeunload', (event) => {
    if (teachShelf.hasUnsaved) event.preventDefault();
  });
  teachShelf.addEventListener('change', keepStorage);
}
