import type { Vec3 } from '#kit/helpers';

export function distanceFromPlane(
  point: Vec3,
  a: Vec3,
  b: Vec3,
  c: Vec3,
): number {
  return 0;
}
