import { readFileSync } from 'node:fs';
import explorer from '../../src/ui/explorer/figure.ts';

const figures = import.meta.glob('../../lessons/*/*/figure.ts', { import: 'default', eager: true });

/** Every lesson, found by its folder. */
export const LESSONS = Object.entries(figures).map(([file, figure]) => {
  const folder = file.replace('../../', '').replace('/figure.ts', '');
  const slug = folder.replace(/^.*\/\d+-/, '');
  const source = readFileSync(`${folder}/lesson.mdx`, 'utf8');
  return { slug, folder, path: `lessons/${slug}/`, figure, source };
});

export const FIGURE_PAGES = [{ slug: 'home', path: '', figure: explorer }, ...LESSONS];
