import { normalizeRay, type Mat4, type Ray } from '#picker';

type MoveRay = (ray: Ray, matrix: Mat4) => Ray;

/** Two versions of a mistake: with and without a final normalising. */
export function eitherLength(wrong: MoveRay): MoveRay[] {
  return [wrong, (ray, matrix) => normalizeRay(wrong(ray, matrix))];
}
