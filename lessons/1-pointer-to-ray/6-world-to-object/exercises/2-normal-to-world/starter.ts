import type { Mat4, Vec3 } from '#kit/helpers';

export function normalToWorld(
  objectNormal: Vec3,
  worldFromObject: Mat4,
): Vec3 {
  return objectNormal;
}
