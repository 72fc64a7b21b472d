import type {
  Mat4,
  Ray,
} from '../../../../../src/exercise/runtimes/plain/helpers.ts';

export function worldToObjectRay(
  worldRay: Ray,
  worldFromObject: Mat4,
): Ray {
  return worldRay;
}
