import {
  invert,
  transformDirection,
  transpose,
  normalize,
  type Mat4,
  type Vec3,
} from '../../../../../src/exercise/runtimes/plain/helpers.ts';

export function normalToWorld(
  objectNormal: Vec3,
  worldFromObject: Mat4,
): Vec3 {
  const matrix = transpose(invert(worldFromObject));
  return normalize(
    transformDirection(matrix, objectNormal),
  );
}
