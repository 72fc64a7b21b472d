import type { Ray, Vec3 } from '#kit/helpers';

interface Hit {
  t: number;
  u: number;
  v: number;
}

export function hitPoints(
  ray: Ray,
  a: Vec3,
  b: Vec3,
  c: Vec3,
  hit: Hit,
): { fromT: Vec3; fromUv: Vec3 } {
  return { fromT: a, fromUv: a };
}
