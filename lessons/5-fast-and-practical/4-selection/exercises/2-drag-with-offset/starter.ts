import type { Ray, Vec3 } from '#kit/helpers';

export function dragTo(
  position: Vec3,
  grabbed: Vec3,
  ray: Ray,
): Vec3 | null {
  // Meet the level plane through the grabbed point.

  // Add the offset.

  return position;
}
