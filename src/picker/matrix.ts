import { vec3, type Vec3, type Vec4 } from './vector.ts';

/**
 * Sixteen numbers, column after column, like `Matrix4.elements`. Vectors are columns and stand on
 * the right. So a name reads right to left: `worldFromObject` takes object space to world space.
 */
export type Mat4 = readonly number[];

export function entry(matrix: Mat4, row: number, column: number): number {
  return matrix[column * 4 + row] ?? NaN;
}

export function matrixOf(entryAt: (row: number, column: number) => number): Mat4 {
  const matrix: number[] = [];
  for (let column = 0; column < 4; column++) {
    for (let row = 0; row < 4; row++) matrix.push(entryAt(row, column));
  }
  return matrix;
}

export const IDENTITY: Mat4 = matrixOf((row, column) => (row === column ? 1 : 0));

export function transpose(matrix: Mat4): Mat4 {
  return matrixOf((row, column) => entry(matrix, column, row));
}

/** The matrix that applies `right` first and `left` second. */
export function multiply(left: Mat4, right: Mat4): Mat4 {
  return matrixOf((row, column) => {
    let sum = 0;
    for (let k = 0; k < 4; k++) sum += entry(left, row, k) * entry(right, k, column);
    return sum;
  });
}

/** Matrix times vector, all four components, with no divide. */
export function transform(matrix: Mat4, v: Vec4): Vec4 {
  const rowTimesVector = (row: number): number =>
    entry(matrix, row, 0) * v.x +
    entry(matrix, row, 1) * v.y +
    entry(matrix, row, 2) * v.z +
    entry(matrix, row, 3) * v.w;
  return { x: rowTimesVector(0), y: rowTimesVector(1), z: rowTimesVector(2), w: rowTimesVector(3) };
}

export function divideByW(v: Vec4): Vec3 {
  return vec3(v.x / v.w, v.y / v.w, v.z / v.w);
}

/** Moves a position: w = 1 going in, and a divide by w coming out. */
export function transformPoint(matrix: Mat4, point: Vec3): Vec3 {
  return divideByW(transform(matrix, { x: point.x, y: point.y, z: point.z, w: 1 }));
}

/** Turns and stretches a direction: w = 0, so translation has no effect. It does not normalise. */
export function transformDirection(matrix: Mat4, direction: Vec3): Vec3 {
  const { x, y, z } = transform(matrix, { x: direction.x, y: direction.y, z: direction.z, w: 0 });
  return vec3(x, y, z);
}
