// Wrong ways to move a ray by the inverse of a matrix.
import { inParts } from '#kit/exercise';
import {
  invert,
  transformDirection,
  transformPoint,
  type Mat4,
  type Ray,
  type Vec3,
} from '#picker';

type Move = (inverse: Mat4, vector: Vec3, matrix: Mat4) => Vec3;

export interface Moves {
  readonly undo?: (matrix: Mat4) => Mat4;
  readonly moveOrigin?: Move;
  readonly moveDirection?: Move;
  /** What then becomes of the direction's length. */
  readonly finish?: (direction: Vec3) => Vec3;
}

export const unchanged = (vector: Vec3): Vec3 => vector;

export function movingRay(
  rightFinish: (direction: Vec3) => Vec3,
): (moves: Moves) => (ray: Ray, matrix: Mat4) => Ray {
  return inParts((moves: Moves) => {
    const { undo = invert, finish = rightFinish } = moves;
    const { moveOrigin = transformPoint, moveDirection = transformDirection } = moves;
    return ({ origin, direction }: Ray, matrix: Mat4): Ray => ({
      origin: moveOrigin(undo(matrix), origin, matrix),
      direction: finish(moveDirection(undo(matrix), direction, matrix)),
    });
  });
}

/** One of the two is moved by the matrix itself. They name `undo`, so that no other mistake in it is added to them. */
export const HALF_INVERTED: readonly Moves[] = [
  { undo: invert, moveOrigin: (_, origin, matrix) => transformPoint(matrix, origin) },
  { undo: invert, moveDirection: (_, direction, matrix) => transformDirection(matrix, direction) },
];
