import type { Ray, Vec3 } from '#kit/helpers';

export function intersectSphere(
  ray: Ray,
  centre: Vec3,
  radius: number,
): number | null {
  return null;
}
