import type { FigureStore } from '../../../figure/live/FigureStore.ts';

/** A lesson that shows only programs has no store. */
export function bindShare(page: HTMLElement, store?: FigureStore): void {
  page.querySelector('[data-share-figure]')?.addEventListener('click', () => {
    void import('../share/shareDialog.ts').then(({ openShare }) => openShare(page, store));
  });
}
