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
  // Find the three rows that are left, and where each of the three columns starts.
  const top = struckRow === 0 ? 1 : 0;
  const middle = struckRow <= 1 ? 2 : 1;
  const bottom = struckRow <= 2 ? 3 : 2;
  const left = struckColumn === 0 ? 4 : 0;
  const centre = struckColumn <= 1 ? 8 : 4;
  const right = struckColumn <= 2 ? 12 : 8;

  const a = matrix[left + top] ?? NaN;
  const b = matrix[centre + top] ?? NaN;
  const c = matrix[right + top] ?? NaN;
  const d = matrix[left + middle] ?? NaN;
  const e = matrix[centre + middle] ?? NaN;
  const f = matrix[right + middle] ?? NaN;
  const g = matrix[left + bottom] ?? NaN;
  const h = matrix[centre + bottom] ?? NaN;
  const i = matrix[right + bottom] ?? NaN;
  const minor = a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g);
  return (struckRow + struckColumn) % 2 === 0 ? minor : -minor;
}
