import {
  add,
  pointAt,
  subtract,
  type Ray,
  type Vec3,
} from '#kit/helpers';

export function dragTo(
  position: Vec3,
  grabbed: Vec3,
  ray: Ray,
): Vec3 | null {
  // Meet the level plane through the grabbed point.
  const { origin, direction } = ray;
  if (direction.y === 0) return null;
  const t = (grabbed.y - origin.y) / direction.y;
  if (t < 0) return null;

  // Add the offset.
  const offset = subtract(position, grabbed);
  return add(pointAt(ray, t), offset);
}
