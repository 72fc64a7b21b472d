import type { Ray, Vec3 } from '#kit/helpers';

interface Hit {
  t: number;
  u: number;
  v: number;
  areas: number[]; // Opposite a, b, c
}

export function intersectByAreas(
  ray: Ray,
  a: Vec3,
  b: Vec3,
  c: Vec3,
): Hit | null {
  // Meet the plane.

  // Measure the three pieces.

  return null;
}
