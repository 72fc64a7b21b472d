import { matrixOf, type Mat4 } from '#picker';

/** The matrix that multiplies each axis by its own factor. */
export function stretchBy(x: number, y: number, z: number): Mat4 {
  return matrixOf((row, column) => (row === column ? ([x, y, z][row] ?? 1) : 0));
}
