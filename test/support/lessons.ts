import { globSync, readFileSync } from 'node:fs';
import { openingState } from '../../src/figure/model/figure.ts';
import { computeFrame } from '../../src/figure/model/frame.ts';
import { slotText, valuesOf } from '../../src/figure/model/values.ts';
import explorer from '../../src/ui/explorer/figure.ts';

const figures = import.meta.glob('../../lessons/*/*/figure.ts', { import: 'default', eager: true });

/** Every lesson, found by its folder. Those that show only programs have no figure. */
export const ALL_LESSONS = globSync('lessons/*/*/lesson.mdx')
  .sort()
  .map((file) => {
    const folder = file.replace('/lesson.mdx', '');
    const slug = folder.replace(/^.*\/\d+-/, '');
    const figure = figures[`../../${folder}/figure.ts`];
    return { slug, folder, path: `lessons/${slug}/`, figure, source: readFileSync(file, 'utf8') };
  });

export const LESSONS = ALL_LESSONS.filter(({ figure }) => figure);

export const FIGURE_PAGES = [{ slug: 'home', path: '', figure: explorer }, ...LESSONS];

/** A step's frame, after these changes to its opening state. */
export function frameOf(slug, stepId, changes = {}) {
  const { figure } = LESSONS.find((lesson) => lesson.slug === slug);
  return computeFrame(figure, stepId, { ...openingState(figure, stepId), ...changes });
}

/** The text of one of its live values. */
export function shown(slug, stepId, path, { digits = 4, ...changes } = {}) {
  const { figure } = LESSONS.find((lesson) => lesson.slug === slug);
  return slotText(valuesOf(figure, frameOf(slug, stepId, changes)), path, digits);
}
