import { intersectByAreas } from '../../picker/areaTest.ts';
import { intersectMollerTrumbore } from '../../picker/mollerTrumbore.ts';
import type { TriangleTest } from '../../picker/triangle.ts';
import { intersectWatertight } from '../../picker/watertight.ts';

export type TestName = 'mollerTrumbore' | 'areas' | 'watertight';

export const TRIANGLE_TESTS: Readonly<Record<TestName, TriangleTest>> = {
  mollerTrumbore: intersectMollerTrumbore,
  areas: intersectByAreas,
  watertight: intersectWatertight,
};

/** A control for a state field that holds a `TestName`. */
export const TRIANGLE_TEST = {
  kind: 'choice',
  label: 'Triangle test',
  options: { mollerTrumbore: 'Möller-Trumbore', areas: 'Areas', watertight: 'Watertight' },
} as const;

/** How many triangle tests a search makes. */
export function countTests(search: (test: TriangleTest) => unknown): number {
  let count = 0;
  search((...args) => {
    count++;
    return intersectWatertight(...args);
  });
  return count;
}
