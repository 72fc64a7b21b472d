import type { Vec2 } from '#picker';
import { composable, defineExercise, TIDY, untidy, VEC2 } from '#kit/exercise';
import { moveCursor as solution } from './solution.ts';

const moveCursor = composable(solution);

const STILL = { x: 0, y: 0 };
const sum = (cursor: Vec2, movement: Vec2): Vec2 => ({
  x: cursor.x + movement.x,
  y: cursor.y + movement.y,
});
const fits = (value: number, limit: number): boolean => value >= 0 && value <= limit;

export default defineExercise({
  runtime: 'plain',
  minutes: 4,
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
    { id: 'no-clamp', versions: [sum] },
    {
      id: 'half-clamped',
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
      versions: [
        (_, movement, size) => moveCursor(STILL, movement, size),
        (_, movement) => movement,
      ],
    },
    {
      id: 'y-reversed',
      versions: [(cursor, { x, y }, size) => moveCursor(cursor, { x, y: -y }, size)],
    },
    {
      id: 'size-minus-one',
      versions: [
        (cursor, movement, { width, height }) =>
          moveCursor(cursor, movement, { width: width - 1, height: height - 1 }),
      ],
    },
    { id: 'limits-swapped', versions: [(_, __, size) => ({ x: size.width, y: size.height })] },
    {
      id: 'width-for-height',
      versions: [
        (cursor, movement, { width }) => moveCursor(cursor, movement, { width, height: width }),
        (cursor, movement, { width, height }) =>
          moveCursor(cursor, movement, { width: height, height: width }),
      ],
    },
    {
      id: 'movement-dropped',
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
      versions: [(cursor, { x, y }, size) => moveCursor(cursor, { x: -x, y: -y }, size)],
    },
    {
      id: 'movement-clamped',
      versions: [(cursor, movement, size) => sum(cursor, moveCursor(STILL, movement, size))],
    },
    {
      id: 'x-for-y',
      versions: [
        (cursor, { x }, size) => moveCursor(cursor, { x, y: x }, size),
        ({ x }, movement, size) => moveCursor({ x, y: x }, movement, size),
      ],
    },
    {
      id: 'rounded',
      versions: [Math.round, Math.floor].map((round): typeof moveCursor => (...args) => {
        const { x, y } = moveCursor(...args);
        return { x: round(x), y: round(y) };
      }),
    },
  ],
});
