import { defineExercise, inParts, NUMBER, type Case } from '#kit/exercise';
import { vec3 } from '#picker';
import { dot, formatNumber, label, line } from '#kit/figure';
import { clamp, indexOf } from '#kit/terrain';
import { givenIn, pointingAt, toWorld, underPointer, upTo } from '#shared/board.ts';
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
  readonly mindsBorders?: boolean;
}

const version = inParts((way: Way): Version => {
  const { blend = either, index = indexOf, round = Math.floor, read } = way;
  const { fraction = (cells, start) => cells - start, mindsBorders = true } = way;
  return (...args) => {
    const [terrain, x, z] = read?.(...args) ?? args;
    const { columns, rows, spacing, heightScale, samples } = terrain;
    const j = Math.min(round(x / spacing), mindsBorders ? columns - 2 : Infinity);
    const i = Math.min(round(z / spacing), mindsBorders ? rows - 2 : Infinity);
    const at: Corner = (down, across) => samples[index(terrain, i + down, j + across)] ?? NaN;
    return heightScale * blend(at, fraction(x / spacing, j), fraction(z / spacing, i));
  };
});

/** The far borders are usually the last thing to be mended, so each way is known with and without them. */
const versionsOf = (...ways: Way[]): Version[] =>
  ways.flatMap((way) => [version(way), version({ ...way, mindsBorders: false })]);

const on = (given: Given, x: number, z: number): Case<Given> => ({
  ...pointingAt(given, x, z),
  given,
});

const ONE_CELL: Given = { columns: 2, rows: 2, spacing: 1, heightScale: 1, samples: [10, 4, 2, 6] };
const WIDE_CELL: Given = { ...ONE_CELL, spacing: 16, samples: [10, 0, 2, 6] };

export default defineExercise({
  runtime: 'plain',
  minutes: 10,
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
      versions: versionsOf({
        blend: (at, a, d) => either((down, across) => at(down, 1 - across), 1 - a, d),
      }),
    },
    {
      id: 'bilinear',
      versions: versionsOf({
        blend: (at, a, d) =>
          (1 - d) * ((1 - a) * at(0, 0) + a * at(0, 1)) + d * ((1 - a) * at(1, 0) + a * at(1, 1)),
      }),
    },
    {
      id: 'nearest-vertex',
      versions: versionsOf(
        { blend: (at, a, d) => at(Math.round(d), Math.round(a)) },
        { blend: (at) => at(0, 0) },
      ),
    },
    { id: 'one-triangle', versions: versionsOf({ blend: first }, { blend: second }) },
    {
      id: 'wrong-side',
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
      versions: versionsOf({
        blend: (at, a, d) => (a + d <= 1 ? first(at, a, d) : second(at, d, a)),
      }),
    },
    {
      id: 'rows-for-columns',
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
      versions: [
        ...versionsOf({ read: (terrain, x, z) => [{ ...terrain, spacing: 1 }, x, z] }),
        ...[true, false].map((mindsBorders): Version => (terrain, x, z) => {
          const blend: Blend = (at, a, d) => either(at, a * terrain.spacing, d * terrain.spacing);
          return version({ blend, mindsBorders })(terrain, x, z);
        }),
      ],
    },
    {
      id: 'height-scale-ignored',
      versions: versionsOf({ read: (terrain, x, z) => [{ ...terrain, heightScale: 1 }, x, z] }),
    },
    { id: 'far-border', versions: [version({ mindsBorders: false })] },
    { id: 'rounded-to-nearest', versions: versionsOf({ round: Math.round }) },
    {
      id: 'not-from-d',
      versions: versionsOf({
        blend: (at, a, d) => (a + d <= 1 ? first(at, a, d) : second(at, 1 - a, 1 - d)),
      }),
    },
    { id: 'fraction-wraps', versions: [version({ fraction: (cells) => cells % 1 })] },
    {
      id: 'one-limit-for-both',
      versions: [(terrain, x, z) => version({})({ ...terrain, rows: terrain.columns }, x, z)],
    },
  ],
});
