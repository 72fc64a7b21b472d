import type { FigureStore } from '../../figure/live/FigureStore.ts';
import { showPrograms } from '../program/showPrograms.ts';
import { mountProgramLesson } from './mountProgramLesson.ts';

/** Returns the figure's store, if the lesson has a figure. */
export async function mountLesson(page: HTMLElement): Promise<FigureStore | undefined> {
  let store: FigureStore | undefined;
  if (page.classList.contains('has-programs')) mountProgramLesson(page);
  else store = await (await import('./mountFigureLesson.ts')).mountFigureLesson(page);
  showPrograms(page);
  return store;
}
