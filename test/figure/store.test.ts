import { expect, test, vi } from 'vitest';
import { FigureStore } from '../../src/figure/live/FigureStore.ts';
import { FIGURE_PAGES } from '../support/lessons.ts';

test('a glide moves only from frame to frame, and its last frame is exact', () => {
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const store = new FigureStore(FIGURE_PAGES.find(({ slug }) => slug === 'screen-to-ndc').figure);
  store.open('example');

  store.advanceTo(740);
  const { width } = store.shownState().size;
  expect(width).toBeGreaterThan(500);
  expect(width).toBeLessThan(501);

  // The time runs out while that frame is being drawn. The loop must still ask for one more.
  clock.mockReturnValue(760);
  expect(store.shownState().size.width).toBe(width);
  expect(store.isMoving).toBe(true);

  store.advanceTo(760);
  expect(store.shownState().size.width).toBe(500);
  expect(store.isMoving).toBe(false);
});
