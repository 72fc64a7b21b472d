import type { Ray, Vec3 } from '#kit/helpers';

type Approach = { s: number; t: number; gap: number };

export function approachSegment(
  ray: Ray,
  a: Vec3,
  b: Vec3,
): Approach {
  return { s: 0, t: 0, gap: 0 };
}
