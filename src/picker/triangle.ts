import type { Ray } from './ray.ts';
import { add, scale, type Vec3 } from './vector.ts';

export interface Triangle {
  readonly a: Vec3;
  readonly b: Vec3;
  readonly c: Vec3;
}

/** The hit is at t along the ray, and at (1 − u − v) a + u b + v c on the triangle. */
export interface TriangleHit {
  readonly t: number;
  readonly u: number;
  readonly v: number;
}

/**
 * Every test hits both sides, edges and corners included, for t ≥ 0. It misses a triangle that has no
 * area, and one that the ray runs along, even inside its plane.
 */
export type TriangleTest = (ray: Ray, a: Vec3, b: Vec3, c: Vec3) => TriangleHit | null;

/** Blends any value that the corners carry: positions, normals or texture coordinates. */
export function blendCorners({ a, b, c }: Triangle, u: number, v: number): Vec3 {
  return add(scale(a, 1 - u - v), add(scale(b, u), scale(c, v)));
}
