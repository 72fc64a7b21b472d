// The matrices that place the letter.
import { MathUtils } from 'three';
import { ORIGIN } from '#kit/figure';
import { matrixOf, multiply, scale, vec3, type Mat4, type Vec3 } from '#picker';
import { stretchBy } from '#shared/stretch.ts';
import type { State } from './state.ts';

/** It leaves z alone, so the letter stays on the board. */
function flatMatrix(xAxis: Vec3, yAxis: Vec3, origin: Vec3): Mat4 {
  const columns = [xAxis, yAxis, vec3(0, 0, 1), origin];
  return matrixOf((row, column) => {
    const { x, y, z } = columns[column] ?? ORIGIN;
    return [x, y, z][row] ?? Number(column === 3);
  });
}

export function moveBy(move: Vec3): Mat4 {
  return flatMatrix(vec3(1, 0, 0), vec3(0, 1, 0), move);
}

export function turnBy(degrees: number): Mat4 {
  const angle = MathUtils.degToRad(degrees);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return flatMatrix(vec3(cos, sin, 0), vec3(-sin, cos, 0), ORIGIN);
}

// #region order
// The matrix on the right acts first.
export function turnThenMove(degrees: number, move: Vec3): Mat4 {
  return multiply(moveBy(move), turnBy(degrees));
}

export function moveThenTurn(degrees: number, move: Vec3): Mat4 {
  return multiply(turnBy(degrees), moveBy(move));
}
// #endregion

/** As much of the inverse of `turnThenMove` as the reader has asked for. */
function undoing({ turn, move, undone }: State): Mat4 {
  return moveThenTurn(-turn * Math.max(0, undone - 1), scale(move, -Math.min(1, undone)));
}

export function worldFromLetter(state: State): Mat4 {
  const { isByColumns, xAxis, yAxis, turn, stretch, move } = state;
  if (isByColumns) return flatMatrix(xAxis, yAxis, move);
  return multiply(undoing(state), multiply(turnThenMove(turn, move), stretchBy(stretch, 1, 1)));
}

/** Where the letter ends up if its turn is undone before its move. */
export function wronglyUndone({ turn, move }: State): Mat4 {
  return multiply(turnThenMove(-turn, scale(move, -1)), turnThenMove(turn, move));
}
