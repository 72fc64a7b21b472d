import type { Case } from '../../../../../src/exercise/exercise.ts';
import { vec3 } from '../../../../../src/exercise/helpers.ts';
import { defineExercise, NUMBER } from '../../../../../src/exercise/index.ts';
import { formatNumber } from '../../../../../src/figure/model/format.ts';
import { dot, label, line } from '../../../../../src/figure/model/marks.ts';
import { clamp, indexOf } from '../../../../../src/terrain/terrain.ts';
import {
  givenIn,
  pointingAt,
  toWorld,
  underPointer,
  upTo,
} from '../../../1-heightmaps/exercises/board.ts';
import { asDrawn, PEAK, USUAL, type Given } from './given.ts';
import { heightAt } from './solution.ts';

type Version = typeof heightAt;

/** The sample at a corner of the cell, as 0 or 1 down and across. */
type Corner = (down: number, across: number) => number;
type Blend = (at: Corner, a: number, d: number) => number;

const first: Blend = (at, a, d) => (1 - a - d) * at(0, 0) + a * at(0, 1) + d * at(1, 0);
const second: Blend = (at, a, d) =>
  (a + d - 1) * at(1, 1) + (1 - d) * at(0, 1) + (1 - a) * at(1, 0);
const either: Blend = (at, a, d) => (a + d <= 1 ? first : second)(at, a, d);

interface Way {
  readonly blend?: Blend;
  readonly index?: (terrain: Given, i: number, j: number) => number;
  readonly round?: (cells: number) => number;
  readonly fraction?: (cells: number, start: number) => number;
  /** Changes the arguments first. */
  readonly read?: (...args: Parameters<Version>) => Parameters<Version>;
}

function version(way: Way, mindsBorders: boolean): Version {
  const { blend = either, index = indexOf, round = Math.floor, read } = way;
  const { fraction = (cells, start) => cells - start } = way;
  return (...args) => {
    const [terrain, x, z] = read?.(...args) ?? args;
    const { columns, rows, spacing, heightScale, samples } = terrain;
    const j = Math.min(round(x / spacing), mindsBorders ? columns - 2 : Infinity);
    const i = Math.min(round(z / spacing), mindsBorders ? rows - 2 : Infinity);
    const at: Corner = (down, across) => samples[index(terrain, i + down, j + across)] ?? NaN;
    return heightScale * blend(at, fraction(x / spacing, j), fraction(z / spacing, i));
  };
}

/** The far borders are usually the last thing to be mended, so each way is known with and without them. */
const versionsOf = (...ways: Way[]): Version[] =>
  ways.flatMap((way) => [version(way, true), version(way, false)]);

const on = (given: Given, x: number, z: number): Case<Given> => ({
  ...pointingAt(given, x, z),
  given,
});

const ONE_CELL: Given = { columns: 2, rows: 2, spacing: 1, heightScale: 1, samples: [10, 4, 2, 6] };
const WIDE_CELL: Given = { ...ONE_CELL, spacing: 16, samples: [10, 0, 2, 6] };

export default defineExercise({
  title: 'The height at a point',
  minutes: 10,
  task: "Return the height of the terrain's mesh at `x`, `z`. The point is within the borders, or on one. `samples` holds the entries row by row. Each cell's diagonal joins top right to bottom left.",
  hints: [
    'Find the cell first. Then find the fractions u across it and v down it.',
    'The diagonal is where u + v is 1. Use only the three corners of the triangle that holds the point.',
    "Try your formula at each corner of the cell. It must give that corner's entry.",
    'A point on the right or bottom border belongs to the last cell before it.',
  ],
  functionName: 'heightAt',
  parameters: ['terrain', 'x', 'z'],
  stage: null,
  solution: heightAt,
  answer: NUMBER,

  given: USUAL,
  cases: [
    on(ONE_CELL, 0.25, 0.5),
    on(ONE_CELL, 0.75, 0.5),
    on(ONE_CELL, 0.5, 0.5),
    on({ ...ONE_CELL, heightScale: 0.5 }, 0.25, 0.5),
    on({ ...ONE_CELL, spacing: 2 }, 0.5, 1),
    on(USUAL, 4, 2),
    on(USUAL, 2.5, 3),
    on(USUAL, 5.5, 1),
    on(USUAL, 0, 0),
    on(USUAL, 6, 0.5),
    on(USUAL, 0.5, 4),
    on(USUAL, 6, 4),
    on({ ...ONE_CELL, rows: 3, samples: [10, 4, 2, 6, 9, 1] }, 0.25, 1.5),
    on({ ...USUAL, columns: 6, rows: 2 }, 8.5, 0.5),
    // Just either side of the diagonal.
    on(WIDE_CELL, 4, 12.01),
    on(WIDE_CELL, 12, 3.99),
  ],
  randomCase(random) {
    const [columns, rows] = [random.between(3, 6, 1), random.between(2, 5, 1)];
    const spacing = random.oneOf(0.5, 1.5, 2, 2.5, 4);
    const samples = upTo(columns * rows).map(() => random.between(0, 30, 1));
    const given = { columns, rows, spacing, heightScale: random.between(0.1, 2.5, 0.1), samples };
    const within = (count: number): number =>
      random.between(0.01, (count - 1) * spacing - 0.01, 0.01);
    return on(given, within(columns), within(rows));
  },
  argumentsFor(situation, terrain) {
    const { x, z } = underPointer(terrain, situation);
    return [terrain, x, z];
  },
  show(height, situation) {
    const given = givenIn(situation, USUAL);
    const { x, z } = underPointer(given, situation);
    const drawnHeight = ((height || 0) / given.heightScale) * asDrawn(given).heightScale;
    const point = toWorld(given, vec3(x, drawnHeight, z));
    const top = { ...point, y: clamp(point.y, -0.3 * PEAK, 1.3 * PEAK) };
    const style = { tone: 'yours' } as const;
    return {
      marks: [
        line([{ ...top, y: 0 }, top], { ...style, size: 4 }),
        dot(top, { ...style, size: 4.5 }),
        label(top, `yours: ${formatNumber(height, 2)}`, { ...style, side: 'e' }),
      ],
    };
  },

  mistakes: [
    {
      id: 'wrong-diagonal',
      name: 'The cell is cut along the other diagonal',
      why: "Your triangles share top left and bottom right. The mesh's share top right and bottom left. The two surfaces agree only on the cell's edges.",
      symptom: 'Units float or sink in the middle of a cell.',
      versions: versionsOf({
        blend: (at, a, d) => either((down, across) => at(down, 1 - across), 1 - a, d),
      }),
    },
    {
      id: 'bilinear',
      name: 'All four corners are mixed',
      why: 'That gives a curved surface. The mesh is made of flat triangles, so only three corners count at any point.',
      symptom: 'Units float over valleys and sink into ridges.',
      versions: versionsOf({
        blend: (at, a, d) =>
          (1 - d) * ((1 - a) * at(0, 0) + a * at(0, 1)) + d * ((1 - a) * at(1, 0) + a * at(1, 1)),
      }),
    },
    {
      id: 'nearest-vertex',
      name: "The height is one vertex's",
      why: 'Between the vertices the ground slopes. Start at a corner of the triangle that holds the point, and climb along its two edges.',
      symptom: 'Units climb a slope in jumps.',
      versions: versionsOf(
        { blend: (at, a, d) => at(Math.round(d), Math.round(a)) },
        { blend: (at) => at(0, 0) },
      ),
    },
    {
      id: 'one-triangle',
      name: 'The same triangle is used for the whole cell',
      why: 'Past the diagonal, the point is over the other triangle. That has a different corner, and a different slope.',
      symptom: 'Units leave the ground in half of each cell.',
      versions: versionsOf({ blend: first }, { blend: second }),
    },
    {
      id: 'wrong-side',
      name: 'The wrong triangle is chosen',
      why: 'The diagonal runs from top right to bottom left. Points near the top left corner have both a small u and a small v.',
      symptom: 'The height jumps as a unit passes from cell to cell.',
      versions: versionsOf(
        { blend: (at, a, d) => (a + d > 1 ? first : second)(at, a, d) },
        ...[
          (a: number, d: number) => a < d,
          (a: number, d: number) => a <= d,
          (a: number, d: number) => a > d,
          (a: number, d: number) => a >= d,
        ].map((isFirst): Way => ({
          blend: (at, a, d) => (isFirst(a, d) ? first : second)(at, a, d),
        })),
      ),
    },
    {
      id: 'fractions-swapped',
      name: 'Past the diagonal, u and v are swapped',
      why: 'Measure from the bottom right corner. Going back across leads to the bottom left, and going back up leads to the top right.',
      symptom: 'The height jumps as a unit crosses a diagonal.',
      versions: versionsOf({
        blend: (at, a, d) => (a + d <= 1 ? first(at, a, d) : second(at, d, a)),
      }),
    },
    {
      id: 'rows-for-columns',
      name: 'Rows and columns are mixed up',
      why: 'x decides the column, and z the row. The entries go row by row, and a row has one entry for each column.',
      symptom: 'Units follow hills that are somewhere else.',
      versions: versionsOf(
        { index: ({ columns }, i, j) => j * columns + i },
        { index: ({ rows }, i, j) => j * rows + i },
        { index: ({ rows }, i, j) => i * rows + j },
        { read: (terrain, x, z) => [terrain, z, x] },
        { blend: (at, a, d) => either(at, d, a) },
      ),
    },
    {
      id: 'spacing-ignored',
      name: 'The spacing is ignored',
      why: '`x` and `z` are lengths. The row, the column and both fractions are measured in cells, and a cell need not be 1 long.',
      symptom: 'The heights are right only when the spacing is 1.',
      versions: [
        ...versionsOf({ read: (terrain, x, z) => [{ ...terrain, spacing: 1 }, x, z] }),
        ...[true, false].map((mindsBorders): Version => (terrain, x, z) => {
          const blend: Blend = (at, a, d) => either(at, a * terrain.spacing, d * terrain.spacing);
          return version({ blend }, mindsBorders)(terrain, x, z);
        }),
      ],
    },
    {
      id: 'height-scale-ignored',
      name: 'The height scale is ignored',
      why: 'Your result is in the units of the entries. An entry is not yet a height.',
      symptom: 'Units hover far above the ground, or walk under it.',
      versions: versionsOf({ read: (terrain, x, z) => [{ ...terrain, heightScale: 1 }, x, z] }),
    },
    {
      id: 'far-border',
      name: 'A point on the border reads past the samples',
      why: 'On the right and bottom borders, rounding down finds a cell that does not exist. Its missing corners give NaN, even when they are multiplied by 0.',
      symptom: 'A unit vanishes when it reaches the border.',
      versions: [version({}, false)],
    },
    {
      id: 'rounded-to-nearest',
      name: 'The row and the column are rounded to the nearest',
      why: 'That finds the nearest vertex. A cell is named after its top left corner, so round down.',
      symptom: 'The height jumps in the middle of each cell.',
      versions: versionsOf({ round: Math.round }),
    },
    {
      id: 'not-from-d',
      name: 'Past the diagonal, u and v still count from the top left',
      why: 'From the bottom right corner, the way back is what is left of each: 1 − u and 1 − v.',
      symptom: 'The height jumps as a unit crosses a diagonal.',
      versions: versionsOf({
        blend: (at, a, d) => (a + d <= 1 ? first(at, a, d) : second(at, 1 - a, 1 - d)),
      }),
    },
    {
      id: 'fraction-wraps',
      name: 'On the far border, the fraction falls back to 0',
      why: 'Everything else is right. There the point is at the far side of the last cell, so its fraction is 1. Measure it from the cell that you chose.',
      symptom: 'A unit jumps as it reaches the border.',
      versions: [version({ fraction: (cells) => cells % 1 }, true)],
    },
    {
      id: 'one-limit-for-both',
      name: 'The row is limited by the number of columns',
      why: 'The grid need not be square. The last row of cells follows from `rows`.',
      symptom: 'Heights are right only on a square map.',
      versions: [(terrain, x, z) => version({}, true)({ ...terrain, rows: terrain.columns }, x, z)],
    },
  ],
});
