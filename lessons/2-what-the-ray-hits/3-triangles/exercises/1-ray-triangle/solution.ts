import {
  cross,
  dot,
  subtract,
  type Ray,
  type Vec3,
} from '#kit/helpers';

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
  const n2 = cross(ray.direction, e2);
  const det = dot(e1, n2);
  if (det === 0) return null;

  const toOrigin = subtract(ray.origin, a);
  const n1 = cross(toOrigin, e1);
  const u = dot(toOrigin, n2) / det;
  const v = dot(ray.direction, n1) / det;
  const t = dot(e2, n1) / det;
  const isInside = u >= 0 && v >= 0 && u + v <= 1;
  return isInside && t >= 0 ? { t, u, v } : null;
}
