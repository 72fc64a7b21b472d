import type {
  Mat4,
  Ray,
} from '../../../../../src/exercise/runtimes/plain/helpers.ts';

export function rayToWorld(
  viewRay: Ray,
  viewFromWorld: Mat4,
): Ray {
  return viewRay;
}
