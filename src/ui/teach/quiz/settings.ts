// A quiz's settings are in the page's address, so that a reload or a bookmark prints the same quiz.
import { signal } from '@preact/signals';
import { randomId } from '../../../course/randomId.ts';

export interface Settings {
  readonly title: string;
  /** As it was typed. */
  readonly variants: string;
  readonly code: string;
  /** Ids, with spaces between them. */
  readonly questions: string;
}

function fromAddress(): Settings {
  const given = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return {
    title: 'Picking quiz',
    variants: '4',
    code: randomId().slice(0, 6),
    questions: '',
    ...given,
  };
}

export const settings = signal(fromAddress());

export function change(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  history.replaceState(null, '', `#${String(new URLSearchParams({ ...settings.value }))}`);
}

export function followAddress(): void {
  const follow = (): void => {
    change(fromAddress());
  };
  addEventListener('hashchange', follow);
  follow();
}
