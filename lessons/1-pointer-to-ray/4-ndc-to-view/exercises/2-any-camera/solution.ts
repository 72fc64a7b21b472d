import {
  invert,
  scale,
  subtract,
  transformPoint,
  type Mat4,
  type Ray,
  type Vec2,
} from '#kit/helpers';

export function ndcToViewRay(
  ndc: Vec2,
  projection: Mat4,
): Ray {
  // Unproject two points, a and b.
  const undo = invert(projection);
  const a = transformPoint(undo, { ...ndc, z: 0.25 });
  const b = transformPoint(undo, { ...ndc, z: 0.75 });

  // Join them, and go back to z = 0.
  const direction = subtract(b, a);
  const back = scale(direction, a.z / direction.z);
  return { origin: subtract(a, back), direction };
}
