import type { StageName } from '../../exercise/ownPicker/stages.ts';
import { find } from '../../figure/live/dom.ts';

/** What the build tells the page about each exercise. */
export interface ExerciseOutline {
  readonly id: string;
  readonly title: string;
  readonly stage: StageName | null;
  readonly functionName: string;
}

export function readOutline(): ExerciseOutline[] {
  return JSON.parse(find(document, '[data-outline]').dataset.outline ?? '[]') as ExerciseOutline[];
}

/** Of all the code that can be saved, by its id. */
export function readTitles(exercises: readonly ExerciseOutline[]): Map<string, string> {
  const { programTitles = '{}' } = find(document, '[data-outline]').dataset;
  return new Map([
    ...Object.entries(JSON.parse(programTitles) as Record<string, string>),
    ...exercises.map(({ id, title }) => [id, title] as const),
  ]);
}
