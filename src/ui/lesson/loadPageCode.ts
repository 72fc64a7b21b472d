import type { FigureStore } from '../../figure/live/FigureStore.ts';

type PageCode = (page: HTMLElement, store: FigureStore) => void;

const PAGE_CODE = import.meta.glob<PageCode>('/lessons/*/*/page.ts', { import: 'default' });

/** A lesson's own browser code, if it has any. */
export async function loadPageCode(lessonFolder: string): Promise<PageCode | undefined> {
  return PAGE_CODE[`/lessons/${lessonFolder}/page.ts`]?.();
}
