// The ray-triangle test of Möller and Trumbore (1997).
import type { Ray } from './ray.ts';
import type { TriangleHit } from './triangle.ts';
import { cross, dot, length, subtract, type Vec3 } from './vector.ts';

/** Every value on the way to a hit, so that a lesson can show them. */
export interface Solution extends TriangleHit {
  readonly e1: Vec3;
  readonly e2: Vec3;
  readonly toOrigin: Vec3;
  /** At right angles to e1 and to `toOrigin`. */
  readonly n1: Vec3;
  /** At right angles to e2 and to the ray. */
  readonly n2: Vec3;
  /** Positive when the ray meets the front. */
  readonly det: number;
}

// #region moller-trumbore
/** Where the ray's line meets the triangle's plane, inside the triangle or not. */
export function solveForWeights(ray: Ray, a: Vec3, b: Vec3, c: Vec3): Solution | null {
  const d = ray.direction;
  const e1 = subtract(b, a);
  const e2 = subtract(c, a);
  const n2 = cross(d, e2);
  const det = dot(e1, n2);

  // Give up on a parallel ray or a flat triangle. The limit scales with them, so size does not matter.
  const limit = 1e-12 * length(d) * length(e1) * length(e2);
  if (!(Math.abs(det) > limit)) return null;

  const toOrigin = subtract(ray.origin, a);
  const n1 = cross(toOrigin, e1);
  const u = dot(toOrigin, n2) / det;
  const v = dot(d, n1) / det;
  const t = dot(e2, n1) / det;
  return { t, u, v, e1, e2, toOrigin, n1, n2, det };
}

export function intersectMollerTrumbore(ray: Ray, a: Vec3, b: Vec3, c: Vec3): TriangleHit | null {
  const solution = solveForWeights(ray, a, b, c);
  if (!solution) return null;
  const { t, u, v } = solution;
  return u >= 0 && v >= 0 && u + v <= 1 && t >= 0 ? { t, u, v } : null;
}
// #endregion
