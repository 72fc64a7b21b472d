// What each step draws on the squared paper.
import * as kit from '#kit/figure';
import { ORIGIN } from '#kit/figure';
import {
  add,
  IDENTITY,
  scale,
  transformDirection,
  transformPoint,
  vec3,
  type Mat4,
  type Vec3,
} from '#picker';
import type { Marks } from '#shared/paper.ts';
import { CORNER, letterMarks } from './letter.ts';
import { arcInDegrees, arrowFrom, curvedArrow, handleFor, type Sheet } from './paper.ts';
import {
  moveBy,
  moveThenTurn,
  turnBy,
  turnThenMove,
  worldFromLetter,
  wronglyUndone,
} from './placements.ts';
import type { State } from './state.ts';

const X = { tone: 'first', shape: 'x-axis', side: 'se' } as const;
const Y = { tone: 'second', shape: 'y-axis', side: 'w' } as const;
const MOVE = { tone: 'third', shape: 'move', side: 's' } as const;
const LETTER = { tone: 'object', shape: 'letter' } as const;
const POINT = { tone: 'world', shape: 'point', side: 'ne' } as const;
const GHOST = { tone: 'muted', shape: 'start', dashed: true, size: 1.25 } as const;
const WRONG = { tone: 'wrong', shape: 'wrong' } as const;

export const ALONG_THE_BAR = vec3(1, 0, 0);

function axesOf(matrix: Mat4): Marks {
  const origin = transformPoint(matrix, ORIGIN);
  return [
    arrowFrom(origin, transformDirection(matrix, vec3(1, 0, 0)), 'column 1', X),
    arrowFrom(origin, transformDirection(matrix, vec3(0, 1, 0)), 'column 2', Y),
  ];
}

function cornerOf(matrix: Mat4): Marks {
  const corner = transformPoint(matrix, CORNER);
  return [kit.dot(corner, POINT), kit.label(corner, kit.formatVector(corner, 2), POINT)];
}

/** The letter's own squared paper, as the matrix carries it. */
function ownGrid(matrix: Mat4): Marks {
  const at = (x: number, y: number): Vec3 => transformPoint(matrix, vec3(x, y, 0));
  const style = { tone: 'object', size: 1, opacity: 0.35 } as const;
  return [
    [-1, 0, 1, 2].map((x) => kit.line([at(x, -0.5), at(x, 2.5)], style)),
    [0, 1, 2].map((y) => kit.line([at(-1.3, y), at(2.3, y)], style)),
  ];
}

function columnHandles({ xAxis, yAxis }: State): Marks {
  const limits = [kit.vec2(-2, -1), kit.vec2(2.4, 1.6)] as const;
  return [
    handleFor('Tip of column 1', 'xAxis', xAxis, 'first', limits),
    handleFor('Tip of column 2', 'yAxis', yAxis, 'second', limits),
  ];
}

function moveHandle({ move }: State): Marks {
  const limits = [kit.vec2(-2.4, -0.6), kit.vec2(3.4, 2)] as const;
  return handleFor('The letter’s origin', 'move', move, 'third', limits);
}

export function columnsSheet(state: State): Sheet {
  const { xAxis, yAxis } = state;
  const matrix = worldFromLetter(state);
  const walk = { ...Y, size: 2, dashed: true, side: 'e' } as const;
  return {
    letters: [ownGrid(matrix), letterMarks(matrix, LETTER)],
    marks: [
      axesOf(matrix),
      kit.arrow(xAxis, add(xAxis, yAxis), walk),
      arrowFrom(add(xAxis, yAxis), yAxis, '2 × column 2', walk),
      cornerOf(matrix),
      columnHandles(state),
    ],
  };
}

/** The corner's coordinates, each laid along its axis as the shares of the two columns. */
export function rowsSheet(state: State): Sheet {
  const matrix = worldFromLetter(state);
  const corner = transformPoint(matrix, CORNER);
  const row = (axis: 'x' | 'y', text: string, side: 's' | 'w'): Marks => {
    const share = { ...ORIGIN, [axis]: state.xAxis[axis] };
    const total = { ...ORIGIN, [axis]: corner[axis] };
    return [
      kit.line([ORIGIN, share], { ...X, size: 8, opacity: 0.5 }),
      kit.line([share, total], { ...Y, size: 8, opacity: 0.5 }),
      kit.line([total, corner], { ...POINT, dashed: true, size: 1.5 }),
      kit.label(scale(total, 0.6), text, { ...POINT, side }),
    ];
  };
  return {
    letters: letterMarks(matrix, LETTER),
    marks: [
      row('x', 'row 1 makes x', 's'),
      row('y', 'row 2 makes y', 'w'),
      kit.arrow(ORIGIN, state.xAxis, X),
      kit.arrow(ORIGIN, state.yAxis, Y),
      cornerOf(matrix),
      columnHandles(state),
    ],
  };
}

export function turnSheet(state: State): Sheet {
  const matrix = worldFromLetter(state);
  const { x: across, y: up } = transformDirection(turnBy(state.turn), vec3(1, 0, 0));
  return {
    letters: [ownGrid(matrix), letterMarks(IDENTITY, GHOST), letterMarks(matrix, LETTER)],
    marks: [
      // One triangle, and the same a quarter turn on.
      kit.area([ORIGIN, vec3(across, 0, 0), vec3(across, up, 0)], { ...X, opacity: 0.3 }),
      kit.area([ORIGIN, vec3(0, across, 0), vec3(-up, across, 0)], { ...Y, opacity: 0.3 }),
      axesOf(matrix),
    ],
  };
}

export function moveSheet(state: State): Sheet {
  const matrix = worldFromLetter(state);
  return {
    letters: [letterMarks(turnBy(state.turn), GHOST), letterMarks(matrix, LETTER)],
    marks: [
      arrowFrom(ORIGIN, state.move, 'column 4', MOVE),
      axesOf(matrix),
      cornerOf(matrix),
      moveHandle(state),
    ],
  };
}

export function directionSheet(state: State): Sheet {
  const matrix = worldFromLetter(state);
  const corner = transformPoint(matrix, CORNER);
  const direction = transformDirection(matrix, ALONG_THE_BAR);
  const asPoint = transformPoint(matrix, ALONG_THE_BAR);
  return {
    letters: letterMarks(matrix, LETTER),
    marks: [
      arrowFrom(ORIGIN, state.move, 'column 4', MOVE),
      arrowFrom(corner, direction, 'direction, w = 0', { ...X, shape: 'direction', side: 'n' }),
      state.revealed && arrowFrom(corner, asPoint, 'with w = 1', { ...WRONG, side: 'se' }),
      kit.dot(corner, POINT),
      kit.label(corner, 'point, w = 1', { ...POINT, side: 'nw' }),
      moveHandle(state),
    ],
  };
}

export function orderSheet({ turn, move }: State): Sheet {
  const [turnedFirst, movedFirst] = [turnThenMove(turn, move), moveThenTurn(turn, move)];
  const first = { tone: 'first', shape: 'turned-first' } as const;
  const second = { tone: 'second', shape: 'moved-first' } as const;
  const halfway = { dashed: true, size: 1.25 };

  return {
    letters: [
      letterMarks(turnBy(turn), { ...first, ...halfway }),
      letterMarks(moveBy(move), { ...second, ...halfway }),
      letterMarks(turnedFirst, first),
      letterMarks(movedFirst, second),
    ],
    marks: [
      arrowFrom(ORIGIN, move, 'turn, then move', { ...first, size: 2.5, side: 's' }),
      curvedArrow(arcInDegrees(move.x, 0, turn), 'move, then turn', { ...second, side: 'ne' }),
    ],
  };
}

export function productSheet({ turn, move }: State): Sheet {
  const product = moveThenTurn(turn, move);
  const origin = transformPoint(product, ORIGIN);
  return {
    letters: [letterMarks(moveBy(move), GHOST), letterMarks(product, LETTER)],
    marks: [
      arrowFrom(ORIGIN, move, 'the move’s column 4', { ...GHOST, size: 2, side: 's' }),
      kit.line(arcInDegrees(move.x, 0, turn), GHOST),
      arrowFrom(ORIGIN, origin, 'the product’s column 4', { ...MOVE, side: 'w' }),
      axesOf(product),
    ],
  };
}

export function undoSheet(state: State): Sheet {
  const { turn, move, revealed } = state;
  const wrong = wronglyUndone(state);
  return {
    letters: [
      [IDENTITY, turnBy(turn), turnThenMove(turn, move)].map((matrix) =>
        letterMarks(matrix, GHOST),
      ),
      letterMarks(worldFromLetter(state), LETTER),
      revealed && letterMarks(wrong, WRONG),
    ],
    marks: [
      arrowFrom(move, scale(move, -1), '1. move back', { ...MOVE, size: 2.5, side: 'se' }),
      curvedArrow(arcInDegrees(2.5, 90 + turn, 90), '2. turn back', { tone: 'first', side: 'ne' }),
      revealed && kit.label(transformPoint(wrong, ORIGIN), 'wrong order', { ...WRONG, side: 's' }),
    ],
  };
}

export function flatSheet(state: State): Sheet {
  const { xAxis, yAxis } = state;
  const matrix = worldFromLetter(state);
  const square = [ORIGIN, xAxis, add(xAxis, yAxis), yAxis];
  const style = { tone: 'third', shape: 'square', opacity: 0.3, side: 'e' } as const;
  return {
    letters: [ownGrid(matrix), letterMarks(matrix, LETTER)],
    marks: [
      kit.area(square, style),
      kit.label(add(xAxis, yAxis), 'one square', { ...style, opacity: 1 }),
      axesOf(matrix),
      columnHandles(state),
    ],
  };
}
