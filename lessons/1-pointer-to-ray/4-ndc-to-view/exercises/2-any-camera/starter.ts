import {
  vec3,
  type Mat4,
  type Ray,
  type Vec2,
} from '#kit/helpers';

export function ndcToViewRay(
  ndc: Vec2,
  projection: Mat4,
): Ray {
  // Unproject two points, a and b.

  // Join them, and go back to z = 0.

  return {
    origin: vec3(0, 0, 0),
    direction: vec3(0, 0, -1),
  };
}
