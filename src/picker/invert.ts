import { entry, matrixOf, type Mat4 } from './matrix.ts';

/**
 * The matrix that undoes this one, by Cramer's rule. A matrix that flattens space has no inverse,
 * and gives entries that are not finite. A ray moved by those hits nothing.
 */
export function invert(matrix: Mat4): Mat4 {
  const cofactors = matrixOf((row, column) => cofactor(matrix, row, column));

  // Expand along the last row. In a matrix that places an object it is (0, 0, 0, 1), which keeps
  // a large translation out of the sum.
  let determinant = 0;
  for (let column = 0; column < 4; column++) {
    determinant += entry(matrix, 3, column) * entry(cofactors, 3, column);
  }

  return matrixOf((row, column) => entry(cofactors, column, row) / determinant);
}

/** The signed determinant of what is left when one row and one column are struck out. */
function cofactor(matrix: Mat4, struckRow: number, struckColumn: number): number {
  const at = (row: number, column: number): number =>
    entry(matrix, row < struckRow ? row : row + 1, column < struckColumn ? column : column + 1);
  const minor =
    at(0, 0) * (at(1, 1) * at(2, 2) - at(1, 2) * at(2, 1)) -
    at(0, 1) * (at(1, 0) * at(2, 2) - at(1, 2) * at(2, 0)) +
    at(0, 2) * (at(1, 0) * at(2, 1) - at(1, 1) * at(2, 0));
  return (struckRow + struckColumn) % 2 === 0 ? minor : -minor;
}
