import type { Lesson } from './course.ts';
import { hasFigure, loadFigure } from './loadFigure.ts';

/** What the components in a lesson's text need to know of it, while its page is built. */
export async function localsOf({ entry, steps }: Lesson): Promise<Partial<App.Locals>> {
  return {
    lessonFolder: entry.id,
    stepIds: steps.map(({ id }) => id),
    ...(hasFigure(entry.id) && { figure: await loadFigure(entry.id) }),
  };
}
