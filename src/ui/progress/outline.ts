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
