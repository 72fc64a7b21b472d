import {
  entry,
  vec3,
  type Mat4,
  type Vec2,
  type Vec3,
} from '#kit/helpers';

export function ndcToViewDirection(
  ndc: Vec2,
  projection: Mat4,
): Vec3 {
  const focalX = entry(projection, 0, 0);
  const focalY = entry(projection, 1, 1);
  return vec3(ndc.x / focalX, ndc.y / focalY, -1);
}
