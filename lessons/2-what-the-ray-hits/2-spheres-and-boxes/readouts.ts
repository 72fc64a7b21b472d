import * as kit from '#kit/figure';
import {
  dot,
  intersectBox,
  intersectPlane,
  sphereRoots,
  subtract,
  WHOLE_RAY,
  type Ray,
  type Vec2,
} from '#picker';
import { BOX, parallelRay, TABLE_TOP } from './scene.ts';
import { FLAT_BALL, flatRay } from './sphereDiagram.ts';

/** Readout rows of numbers, any of which may not exist just now. */
export function rows(numbers: Record<string, number | null | undefined>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(numbers).map(([name, value]) => [
      name,
      typeof value === 'number' ? kit.formatNumber(value, 2) : 'none',
    ]),
  );
}

/** The two parts of the plane's formula, and their ratio if the plane is hit. */
export function towardsTable(worldRay: Ray): { gap: number; speed: number; t: number | null } {
  return {
    gap: dot(TABLE_TOP.normal, subtract(TABLE_TOP.point, worldRay.origin)),
    speed: dot(TABLE_TOP.normal, worldRay.direction),
    t: intersectPlane(worldRay, TABLE_TOP),
  };
}

/** What the slab formula gives at the min wall if nothing stops it from dividing by 0. */
export const naiveT = (sideways: number): string =>
  String((BOX.min.x - sideways) / 0).replace('-', '−');

export function parallelReadout(sideways: number): Record<string, string> {
  const inside = intersectBox(parallelRay(sideways), BOX, WHOLE_RAY);
  return {
    't at the min wall': naiveT(sideways),
    'This ray': inside ? `hits at t = ${kit.formatNumber(inside.near, 2)}` : 'misses',
  };
}

export function rootsReadout(start: Vec2): Record<string, string> {
  const roots = sphereRoots(flatRay(start), FLAT_BALL);
  return rows({ 'Smaller root': roots?.near, 'Larger root': roots?.far });
}
