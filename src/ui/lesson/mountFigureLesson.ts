import { findAll } from '../../figure/live/dom.ts';
import type { FigureStore } from '../../figure/live/FigureStore.ts';
import { mountOnPage } from '../figure/page/mountOnPage.ts';
import { loadFigureWithPractice } from './loadFigure.ts';
import { loadPageCode } from './loadPageCode.ts';

export async function mountFigureLesson(page: HTMLElement): Promise<FigureStore> {
  const folder = page.dataset.lesson ?? '';
  const exerciseIds = findAll(page, '[data-exercise]').map(({ dataset }) => dataset.exercise ?? '');
  const [figure, mountOwnCode] = await Promise.all([
    loadFigureWithPractice(folder, exerciseIds),
    loadPageCode(folder),
  ]);
  // A program covers the figure, so under it the figure need only stay as it is in its last step.
  const last = Object.values(figure.steps).at(-1);
  const covered = findAll(page, '[data-program-step]').flatMap(({ id }) =>
    last ? [[id, last] as const] : [],
  );
  const store = mountOnPage(page, {
    ...figure,
    steps: { ...figure.steps, ...Object.fromEntries(covered) },
  });
  mountOwnCode?.(page, store);
  return store;
}
