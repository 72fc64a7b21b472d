import type { Mat4, Ray } from '#kit/helpers';

export function worldToObjectRay(
  worldRay: Ray,
  worldFromObject: Mat4,
): Ray {
  return worldRay;
}
