import type { Vec2 } from '../../../../../src/exercise/helpers.ts';
import { defineExercise, TIDY, untidy, VEC2 } from '../../../../../src/exercise/index.ts';
import { moveCursor } from './solution.ts';

const STILL = { x: 0, y: 0 };
const sum = (cursor: Vec2, movement: Vec2): Vec2 => ({
  x: cursor.x + movement.x,
  y: cursor.y + movement.y,
});
const fits = (value: number, limit: number): boolean => value >= 0 && value <= limit;

export default defineExercise({
  title: 'Keep a cursor',
  minutes: 4,
  task: 'The pointer is locked, and has reported one `movement`. Return where `cursor` is now, unrounded. It must stay on the canvas: x from 0 to `size.width`, and y from 0 to `size.height`.',
  hints: [
    'Add first, then clamp. Movements count down, just as pixels do.',
    '`Math.max` keeps a number above a limit, and `Math.min` keeps it below one.',
  ],
  functionName: 'moveCursor',
  parameters: ['cursor', 'movement', 'size'],
  stage: null,
  solution: moveCursor,
  answer: VEC2,

  /** The cursor starts this far across and down, and moves to the pointer. At an edge, the hand goes on. */
  given: { across: 0.25, down: 0.75, overshoot: 60 },
  cases: [
    TIDY,
    ...[
      { x: 800, y: 100 },
      { x: 0, y: 100 },
      { x: 600, y: 400 },
      { x: 600, y: 0 },
      // Just short of each edge.
      { x: 0.25, y: 399.75 },
      { x: 799.75, y: 0.25 },
    ].map((pixel) => ({ ...TIDY, pixel })),
    // Just past each edge.
    ...[
      { x: 0, y: 400 },
      { x: 800, y: 0 },
    ].map((pixel) => ({ ...TIDY, pixel, given: { across: 0.25, down: 0.75, overshoot: 0.25 } })),
  ],
  randomCase(random) {
    const situation = untidy(random);
    const { pixel, size } = situation;
    return {
      ...situation,
      pixel: {
        x: random.oneOf(pixel.x, pixel.x, 0, size.width),
        y: random.oneOf(pixel.y, pixel.y, 0, size.height),
      },
      given: {
        across: random.between(0, 1, 0.125),
        down: random.between(0, 1, 0.125),
        overshoot: random.between(1, 300, 1),
      },
    };
  },
  argumentsFor({ pixel, size }, { across, down, overshoot }) {
    const cursor = { x: across * size.width, y: down * size.height };
    const hand = (at: number, edge: number): number =>
      at + overshoot * (Number(at >= edge) - Number(at <= 0));
    return [
      cursor,
      { x: hand(pixel.x, size.width) - cursor.x, y: hand(pixel.y, size.height) - cursor.y },
      size,
    ];
  },
  show: (pixel) => ({ pixel }),

  mistakes: [
    {
      id: 'no-clamp',
      name: 'The cursor can leave the canvas',
      why: 'The sum is right, but nothing stops it at the edges. A locked pointer can move for ever.',
      symptom: 'The cursor vanishes, and takes a long time to come back.',
      versions: [sum],
    },
    {
      id: 'half-clamped',
      name: 'Only two edges stop it',
      why: 'Each of x and y needs a lower limit and an upper one.',
      symptom: 'The cursor escapes at two of the four edges.',
      versions: [
        (cursor, movement) => moveCursor(cursor, movement, { width: Infinity, height: Infinity }),
        (cursor, movement, size) => ({
          x: Math.min(cursor.x + movement.x, size.width),
          y: Math.min(cursor.y + movement.y, size.height),
        }),
      ],
    },
    {
      id: 'movement-as-position',
      name: 'The movement is taken for a position',
      why: 'A movement says how far the hand went since the last event. It means nothing without the place it started from.',
      symptom: 'The cursor jitters in the top left corner.',
      versions: [
        (_, movement, size) => moveCursor(STILL, movement, size),
        (_, movement) => movement,
      ],
    },
    {
      id: 'y-reversed',
      name: 'y moves the wrong way',
      why: 'Movements and pixels both count down the screen. Nothing is flipped until NDC.',
      symptom: 'The cursor goes up when the hand goes down.',
      versions: [(cursor, { x, y }, size) => moveCursor(cursor, { x, y: -y }, size)],
    },
    {
      id: 'size-minus-one',
      name: 'It stops one pixel short',
      why: 'The cursor is a position, not a column number. The right edge is at the full width, and the bottom at the full height.',
      symptom: 'The last row and column cannot quite be reached.',
      versions: [
        (cursor, movement, { width, height }) =>
          moveCursor(cursor, movement, { width: width - 1, height: height - 1 }),
      ],
    },
    {
      id: 'limits-swapped',
      name: 'The two limits are the wrong way round',
      why: '`Math.max` sets the lower limit, and `Math.min` sets the upper one.',
      symptom: 'The cursor is stuck in a corner.',
      versions: [(_, __, size) => ({ x: size.width, y: size.height })],
    },
    {
      id: 'width-for-height',
      name: 'y is clamped to the width',
      why: "The bottom edge is at the canvas's height.",
      symptom: 'The cursor escapes at the bottom of a wide canvas.',
      versions: [
        (cursor, movement, { width }) => moveCursor(cursor, movement, { width, height: width }),
        (cursor, movement, { width, height }) =>
          moveCursor(cursor, movement, { width: height, height: width }),
      ],
    },
    {
      id: 'movement-dropped',
      name: 'A movement past the edge is ignored',
      why: 'Your cursor stays where it was. It should go as far as the edge, and stop there.',
      symptom: 'A fast cursor stops well short of the edge.',
      versions: [
        (cursor, movement, size) => {
          const { x, y } = sum(cursor, movement);
          return fits(x, size.width) && fits(y, size.height) ? { x, y } : cursor;
        },
        (cursor, movement, size) => {
          const { x, y } = sum(cursor, movement);
          return { x: fits(x, size.width) ? x : cursor.x, y: fits(y, size.height) ? y : cursor.y };
        },
      ],
    },
    {
      id: 'one-axis-at-a-time',
      name: 'When x is clamped, y is not',
      why: 'Near a corner, one movement can cross two edges. Look for an `else` between the tests of x and y.',
      symptom: 'The cursor escapes at the corners.',
      versions: [
        (cursor, movement, size) => {
          const { x, y } = sum(cursor, movement);
          const clamped = moveCursor(cursor, movement, size);
          return fits(x, size.width) ? clamped : { x: clamped.x, y };
        },
      ],
    },
    {
      id: 'movement-subtracted',
      name: 'The movement is subtracted',
      why: 'A movement is the new position less the old one. It already points the way that the cursor should go.',
      symptom: 'The cursor goes the opposite way to the hand.',
      versions: [(cursor, { x, y }, size) => moveCursor(cursor, { x: -x, y: -y }, size)],
    },
    {
      id: 'movement-clamped',
      name: 'The movement is clamped, not the cursor',
      why: 'A movement to the left or upwards is negative, and that is fine. It is the new position that must stay on the canvas.',
      symptom: 'The cursor only ever goes right and down.',
      versions: [(cursor, movement, size) => sum(cursor, moveCursor(STILL, movement, size))],
    },
    {
      id: 'x-for-y',
      name: 'y uses a number that belongs to x',
      why: 'Your x is right. Look for an `.x` that was copied into the line for y.',
      symptom: 'The cursor moves up and down when the hand goes sideways.',
      versions: [
        (cursor, { x }, size) => moveCursor(cursor, { x, y: x }, size),
        ({ x }, movement, size) => moveCursor({ x, y: x }, movement, size),
      ],
    },
    {
      id: 'rounded',
      name: 'The position is rounded',
      why: 'A slow hand reports less than a pixel at a time. Rounding would lose every one of those movements.',
      symptom: 'The cursor sticks when the hand moves slowly.',
      versions: [Math.round, Math.floor].map((round): typeof moveCursor => (...args) => {
        const { x, y } = moveCursor(...args);
        return { x: round(x), y: round(y) };
      }),
    },
  ],
});
