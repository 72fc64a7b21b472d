import {
  cross,
  dot,
  subtract,
  type Ray,
  type Vec3,
} from '../../../../../src/exercise/helpers.ts';

interface Hit {
  t: number;
  u: number;
  v: number;
}

export function intersectTriangle(
  ray: Ray,
  a: Vec3,
  b: Vec3,
  c: Vec3,
): Hit | null {
  const e1 = subtract(b, a);
  const e2 = subtract(c, a);
  const p = cross(ray.direction, e2);
  const det = dot(e1, p);
  if (det === 0) return null;

  const s = subtract(ray.origin, a);
  const q = cross(s, e1);
  const u = dot(s, p) / det;
  const v = dot(ray.direction, q) / det;
  const t = dot(e2, q) / det;
  const isInside = u >= 0 && v >= 0 && u + v <= 1;
  return isInside && t >= 0 ? { t, u, v } : null;
}
