import type { Ray, Vec3 } from '#kit/helpers';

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
  return null;
}
