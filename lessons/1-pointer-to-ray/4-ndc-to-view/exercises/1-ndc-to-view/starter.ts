import {
  vec3,
  type Mat4,
  type Vec2,
  type Vec3,
} from '#kit/helpers';

export function ndcToViewDirection(
  ndc: Vec2,
  projection: Mat4,
): Vec3 {
  return vec3(0, 0, -1);
}
