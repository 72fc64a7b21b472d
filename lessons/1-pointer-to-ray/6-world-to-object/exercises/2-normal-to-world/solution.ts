import {
  invert,
  normalize,
  transformDirection,
  transpose,
  type Mat4,
  type Vec3,
} from '#kit/helpers';

export function normalToWorld(
  objectNormal: Vec3,
  worldFromObject: Mat4,
): Vec3 {
  const matrix = transpose(invert(worldFromObject));
  return normalize(
    transformDirection(matrix, objectNormal),
  );
}
