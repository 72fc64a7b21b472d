import { intersectPlane } from './plane.ts';
import { pointAt, type Ray } from './ray.ts';
import type { TriangleHit } from './triangle.ts';
import { cross, dot, length, normalize, subtract, type Vec3 } from './vector.ts';

/** Of the pieces opposite a, b and c. A piece is negative when the point is beyond its edge. */
export type Areas = readonly [a: number, b: number, c: number];

export interface AreaHit extends TriangleHit {
  readonly areas: Areas;
}

// #region area-test
/** The three triangles that a point in the plane makes with the edges. */
export function signedAreas(point: Vec3, a: Vec3, b: Vec3, c: Vec3): Areas {
  const normal = normalize(cross(subtract(b, a), subtract(c, a)));
  const piece = (from: Vec3, to: Vec3): number =>
    dot(normal, cross(subtract(from, point), subtract(to, point))) / 2;
  return [piece(b, c), piece(c, a), piece(a, b)];
}

export function intersectByAreas(ray: Ray, a: Vec3, b: Vec3, c: Vec3): AreaHit | null {
  // Meet the plane. A flat triangle has a zero normal, and misses here.
  const normal = cross(subtract(b, a), subtract(c, a));
  const t = intersectPlane(ray, { point: a, normal });
  if (t === null) return null;

  // Miss if any piece is negative.
  const areas = signedAreas(pointAt(ray, t), a, b, c);
  if (!areas.every((area) => area >= 0)) return null;

  const whole = length(normal) / 2;
  return { t, u: areas[1] / whole, v: areas[2] / whole, areas };
}
// #endregion

export function unsignedArea(a: Vec3, b: Vec3, c: Vec3): number {
  return length(cross(subtract(b, a), subtract(c, a))) / 2;
}

/** The fragile form: do the unsigned pieces add up to the whole, give or take `tolerance` of it? */
export function piecesAddUp(point: Vec3, a: Vec3, b: Vec3, c: Vec3, tolerance: number): boolean {
  const sum = unsignedArea(point, b, c) + unsignedArea(point, c, a) + unsignedArea(point, a, b);
  const whole = unsignedArea(a, b, c);
  return Math.abs(sum - whole) <= tolerance * whole;
}
