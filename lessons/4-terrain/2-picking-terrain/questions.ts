import { defineQuestion, written } from '#kit/exercise';

interface InCell {
  readonly topLeft: number;
  readonly topRight: number;
  readonly bottomLeft: number;
  readonly bottomRight: number;
  readonly a: number;
  readonly d: number;
}

/** Starts at one corner, and goes part of the way to each of two others. */
interface Climb {
  readonly from: number;
  readonly legs: readonly (readonly [fraction: number, to: number])[];
}

const firstTriangle = ({ topLeft, topRight, bottomLeft, a, d }: InCell): Climb => ({
  from: topLeft,
  legs: [
    [a, topRight],
    [d, bottomLeft],
  ],
});
const secondTriangle = ({ topRight, bottomLeft, bottomRight, a, d }: InCell): Climb => ({
  from: bottomRight,
  legs: [
    [1 - a, bottomLeft],
    [1 - d, topRight],
  ],
});
const isInFirst = ({ a, d }: InCell): boolean => a + d <= 1;
const climbIn = (cell: InCell): Climb => (isInFirst(cell) ? firstTriangle : secondTriangle)(cell);
const heightOf = ({ from, legs }: Climb): number =>
  legs.reduce((height, [fraction, to]) => height + fraction * (to - from), from);

/** The ray along one axis: its cell, its place and its direction. */
interface Axis {
  readonly index: number;
  readonly start: number;
  readonly speed: number;
}

interface Walk {
  readonly s: number;
  readonly x: Axis;
  readonly z: Axis;
}

const lineAhead = ({ index, speed }: Axis): number => (speed > 0 ? index + 1 : index);
const crossing = (axis: Axis, s: number, line = lineAhead(axis)): number =>
  (line * s - axis.start) / axis.speed;

/** The t, row and column after one step, with any part of the step done another way. */
function stepped(
  { s, x, z }: Walk,
  { lineOf = lineAhead, step = Math.sign, choose = Math.min } = {},
): number[] {
  const [tx, tz] = [crossing(x, s, lineOf(x)), crossing(z, s, lineOf(z))];
  return choose(tx, tz) === tx
    ? [tx, z.index, x.index + step(x.speed)]
    : [tz, z.index + step(z.speed), x.index];
}

export default [
  defineQuestion({
    id: 'next-cell',
    asks: 't, row and column',
    draw(random): Walk {
      const s = random.oneOf(4, 5, 10);
      const axis = (sign: number): Axis => {
        const index = random.between(1, 5, 1);
        const start = index * s + random.between(1, s - 1, 1);
        return { index, start, speed: sign * random.oneOf(0.5, 1, 2, 4) };
      };
      const sign = random.oneOf(-1, 1);
      return { s, x: axis(sign), z: axis(-sign) };
    },
    prompt: ({ s, x, z }) =>
      `A large grid has spacing ${written(s)}. A ray starts at ${written(x.start, 30, z.start)} with direction ${written(x.speed, -1, z.speed)}. At what t does it leave its cell? Give that t, then the row and the column of the next cell.`,
    answer: (walk) => stepped(walk),
    working(walk) {
      const { s, x, z } = walk;
      const [t = 0, row = 0, column = 0] = stepped(walk);
      const reaches = (name: string, axis: Axis): string =>
        `${name} = ${written(lineAhead(axis) * s)} at t = (${written(lineAhead(axis) * s)} − ${written(axis.start)}) ÷ ${written(axis.speed)} = ${written(crossing(axis, s))}`;
      return `It starts in row ${written(z.index)}, column ${written(x.index)}. It reaches the column line ${reaches('x', x)}, and the row line ${reaches('z', z)}. The first is at t = ${written(t)}, and leads to row ${written(row)}, column ${written(column)}.`;
    },
    mistakes: [
      {
        id: 'always-far-line',
        why: "That line is behind the ray. Where the direction is negative, it leaves by the cell's other line.",
        answer: (walk) => stepped(walk, { lineOf: ({ index }) => index + 1 }),
      },
      {
        id: 'always-forwards',
        why: 'The t is right, but the direction is negative on that axis, so the next cell has a lower number.',
        answer: (walk) => stepped(walk, { step: () => 1 }),
      },
      {
        id: 'later-line',
        why: 'The ray reaches the other line sooner, and it leaves the cell at the smaller t.',
        answer: (walk) => stepped(walk, { choose: Math.max }),
      },
      {
        id: 'both-axes',
        why: 'The t is right, but only one line is crossed there. The row or the column stays the same.',
        answer: (walk) => [
          ...stepped(walk).slice(0, 1),
          ...[walk.z, walk.x].map(({ index, speed }) => index + Math.sign(speed)),
        ],
      },
      {
        id: 'rows-for-columns',
        why: 'The row and the column are swapped. z decides the row, and x the column.',
        answer: ({ s, x, z }) => stepped({ s, x: z, z: x }),
      },
    ],
  }),

  defineQuestion({
    id: 'height-in-cell',
    asks: 'The height',
    draw(random): InCell {
      const height = (): number => random.between(10, 50, 10);
      return {
        topLeft: height(),
        topRight: height(),
        bottomLeft: height(),
        bottomRight: height(),
        a: random.between(0.1, 0.9, 0.1),
        d: random.between(0.1, 0.9, 0.1),
      };
    },
    prompt: ({ topLeft, topRight, bottomLeft, bottomRight, a, d }) =>
      `Seen from above, a cell's corners have the heights ${written(topLeft)} at top left, ${written(topRight)} at top right, ${written(bottomLeft)} at bottom left and ${written(bottomRight)} at bottom right. Its diagonal joins top right to bottom left. How high is the mesh at u = ${written(a)} across and v = ${written(d)} down?`,
    answer: (cell) => [heightOf(climbIn(cell))],
    working(cell) {
      const { from, legs } = climbIn(cell);
      const terms = legs.map(
        ([fraction, to]) => `${written(fraction)} × (${written(to)} − ${written(from)})`,
      );
      return `u + v = ${written(cell.a + cell.d)}, so start at the ${isInFirst(cell) ? 'top left' : 'bottom right'} corner: ${[written(from), ...terms].join(' + ')} = ${written(heightOf(climbIn(cell)))}.`;
    },
    mistakes: [
      {
        id: 'wrong-side',
        why: 'You used the triangle on the other side of the diagonal. Compare u + v with 1.',
        answer: (cell) => [heightOf((isInFirst(cell) ? secondTriangle : firstTriangle)(cell))],
      },
      {
        id: 'wrong-diagonal',
        why: 'You cut the cell from top left to bottom right. That makes a different surface from the one that is drawn.',
        answer: ({ topLeft, topRight, bottomLeft, bottomRight, a, d }) => [
          a > d
            ? (1 - a) * topLeft + (a - d) * topRight + d * bottomRight
            : (1 - d) * topLeft + (d - a) * bottomLeft + a * bottomRight,
        ],
      },
      {
        id: 'bilinear',
        why: 'You blended all four corners, but the point is on a flat triangle, which has only three.',
        answer: ({ topLeft, topRight, bottomLeft, bottomRight, a, d }) => [
          (1 - d) * ((1 - a) * topLeft + a * topRight) +
            d * ((1 - a) * bottomLeft + a * bottomRight),
        ],
      },
      {
        id: 'fractions-swapped',
        why: 'u and v are swapped. u goes with the edge that runs across, and v with the edge that runs down.',
        answer: (cell) => [heightOf(climbIn({ ...cell, a: cell.d, d: cell.a }))],
      },
    ],
  }),
];
