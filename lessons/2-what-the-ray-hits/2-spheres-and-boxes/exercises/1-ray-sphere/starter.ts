import type {
  Ray,
  Vec3,
} from '../../../../../src/exercise/runtimes/plain/helpers.ts';

export function intersectSphere(
  ray: Ray,
  centre: Vec3,
  radius: number,
): number | null {
  return null;
}
