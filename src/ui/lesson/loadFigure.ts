import type { Figure, Step } from '../../figure/model/figure.ts';
import { practiceStep, withPractice, type PracticeState } from '../../figure/practice.ts';

const FIGURES = import.meta.glob<Figure>('/lessons/*/*/figure.ts', { import: 'default' });
const OWN_STEPS = import.meta.glob<Step<PracticeState>>('/lessons/*/*/exercises/*/step.ts', {
  import: 'default',
});

export function hasFigure(lessonFolder: string): boolean {
  return `/lessons/${lessonFolder}/figure.ts` in FIGURES;
}

/** Each figure is a chunk of its own, so a page loads only the one it shows. */
export function loadFigure(lessonFolder: string): Promise<Figure> {
  const load = FIGURES[`/lessons/${lessonFolder}/figure.ts`];
  if (!load) throw new Error(`lessons/${lessonFolder} has no figure.ts.`);
  return load();
}

/** The figure with a step for each exercise: the one in its folder, or else the usual one. */
export async function loadFigureWithPractice(
  lessonFolder: string,
  exerciseIds: readonly string[],
): Promise<Figure> {
  const steps = exerciseIds.map(async (id) => {
    const file = new RegExp(String.raw`/exercises/\d+-${id}/step\.ts$`);
    const [, load] = Object.entries(OWN_STEPS).find(([name]) => file.test(name)) ?? [];
    return [`exercise-${id}`, (await load?.()) ?? practiceStep()] as const;
  });
  return withPractice(await loadFigure(lessonFolder), Object.fromEntries(await Promise.all(steps)));
}
