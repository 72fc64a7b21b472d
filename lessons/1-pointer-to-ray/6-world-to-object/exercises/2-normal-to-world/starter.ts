import type {
  Mat4,
  Vec3,
} from '../../../../../src/exercise/runtimes/plain/helpers.ts';

export function normalToWorld(
  objectNormal: Vec3,
  worldFromObject: Mat4,
): Vec3 {
  return objectNormal;
}
