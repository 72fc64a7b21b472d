import type { Figure } from '../../figure/model/figure.ts';

const FIGURES = import.meta.glob<Figure>('/lessons/*/*/figure.ts', { import: 'default' });

/** Each figure is a chunk of its own, so a page loads only the one it shows. */
export function loadFigure(lessonFolder: string): Promise<Figure> {
  const load = FIGURES[`/lessons/${lessonFolder}/figure.ts`];
  if (!load) throw new Error(`lessons/${lessonFolder} has no figure.ts.`);
  return load();
}
