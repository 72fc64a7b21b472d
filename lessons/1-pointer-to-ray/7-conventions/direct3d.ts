// Picking as a Direct3D program does it: left-handed axes, and vectors as rows.
import {
  add,
  invert,
  multiply,
  scale,
  screenToNdc,
  vec3,
  type Mat4,
  type Ray,
  type Size,
  type Vec2,
  type Vec3,
} from '#picker';

export interface Direct3dMatrices {
  readonly world: Mat4;
  readonly view: Mat4;
  readonly projection: Mat4;
}

/** Rows are stored one after another, and count from 1. */
function row(matrix: Mat4, number: number): Vec3 {
  const [x = NaN, y = NaN, z = NaN] = matrix.slice(4 * (number - 1));
  return vec3(x, y, z);
}

/** With row vectors, the matrix on the left acts first. */
function times(first: Mat4, second: Mat4): Mat4 {
  return multiply(second, first);
}

/** A direction, as a row, times a matrix: it weighs the first three rows. */
function rowTimes({ x, y, z }: Vec3, matrix: Mat4): Vec3 {
  return [x, y, z].map((weight, i) => scale(row(matrix, i + 1), weight)).reduce(add);
}

// #region recipe
export function direct3dRay(pixel: Vec2, size: Size, matrices: Direct3dMatrices): Ray {
  const { world, view, projection } = matrices;

  // Undo the viewport and the projection.
  const ndc = screenToNdc(pixel, size);
  const x = ndc.x / row(projection, 1).x;
  const y = ndc.y / row(projection, 2).y;
  const z = 1;

  // Undo the view and the world in one go.
  const undo = invert(times(world, view));
  return {
    origin: row(undo, 4),
    direction: rowTimes(vec3(x, y, z), undo),
  };
}
// #endregion
