import {
  composable,
  defineExercise,
  inParts,
  JUST,
  listOf,
  NUMBER,
  record,
  type AnswerKind,
  type Case,
} from '#kit/exercise';
import { vec3, type Vec3 } from '#picker';
import { area, label, outline, type Marks } from '#kit/figure';
import { clamp, heightAt, type Grid, type Place, type Terrain } from '#kit/terrain';
import { givenIn, hillsOn, pointingAt, toHundredths, toWorld } from '#shared/board.ts';
import { rayOf, USUAL, type Given } from './given.ts';
import { cellsAlong as solution } from './solution.ts';

const cellsAlong = composable(solution);

type Version = typeof cellsAlong;
type Cells = ReturnType<Version>;

/** One axis of the walk. `first` is the index of the cell that it started in. */
interface Axis {
  readonly index: number;
  readonly first: number;
  readonly start: number;
  readonly speed: number;
  readonly spacing: number;
}

const crossing = (line: number, { start, speed, spacing }: Axis): number =>
  speed === 0 ? Infinity : (line * spacing - start) / speed;
const leaving = (axis: Axis): number => crossing(axis.index + Number(axis.speed > 0), axis);

/** The first crossing, and then `gap` more for each step. */
const adding =
  (gap: (axis: Axis) => number) =>
  (axis: Axis): number =>
    leaving({ ...axis, index: axis.first }) +
    (axis.index === axis.first ? 0 : Math.abs(axis.index - axis.first) * gap(axis));

interface Way {
  readonly round?: (cells: number) => number;
  readonly leaves?: (axis: Axis) => number;
  readonly step?: (speed: number) => number;
  readonly stepsBoth?: boolean;
  readonly mindsVertical?: boolean;
}

/** A walk with some of its parts changed. Every one of them must leave the grid in the end. */
const walking = inParts(
  ({
    round = Math.floor,
    leaves = leaving,
    step = Math.sign,
    stepsBoth = false,
    mindsVertical = true,
  }: Way): Version =>
    ({ origin, direction }, { columns, rows, spacing }) => {
      const axisOf = (name: 'x' | 'z', index?: number): Axis => {
        const first = round(origin[name] / spacing);
        return {
          index: index ?? first,
          first,
          start: origin[name],
          speed: direction[name],
          spacing,
        };
      };
      const cells: Cells = [];
      let [row, column] = [axisOf('z').first, axisOf('x').first];
      while (row >= 0 && row < rows - 1 && column >= 0 && column < columns - 1) {
        cells.push({ row, column });
        if (mindsVertical && direction.x === 0 && direction.z === 0) break;
        const isColumnNext = leaves(axisOf('x', column)) < leaves(axisOf('z', row));
        if (stepsBoth || isColumnNext) column += step(direction.x);
        if (stepsBoth || !isColumnNext) row += step(direction.z);
      }
      return cells;
    },
);

/** Two ways to take a step that is never 0. */
const STEPS = [(speed: number) => (speed > 0 ? 1 : -1), (speed: number) => (speed < 0 ? -1 : 1)];

/** The walk, and the cell that it steps into as it leaves. */
const withCellBeyond: Version = (ray, grid) => {
  const { origin, direction } = ray;
  const { columns, rows, spacing } = grid;
  const padded = cellsAlong(
    { origin: vec3(origin.x + spacing, origin.y, origin.z + spacing), direction },
    { columns: columns + 2, rows: rows + 2, spacing },
  );
  return padded
    .slice(0, cellsAlong(ray, grid).length + 1)
    .map(({ row, column }) => ({ row: row - 1, column: column - 1 }));
};

/** Its direction must end within the borders, where the pointer can go. */
function walk(grid: Grid, origin: Vec3, { x, y, z }: Vec3, pace = 1): Case<Given> {
  return {
    ...pointingAt(grid, origin.x + x, origin.z + z),
    given: { grid, origin, rise: y, pace },
  };
}

function cellMarks(terrain: Terrain, { row, column }: Place, order: number): Marks<Vec3> {
  const { columns, rows, spacing } = terrain;
  const isInside = row >= 0 && row < rows - 1 && column >= 0 && column < columns - 1;
  const at = (across: number, down: number): Vec3 => {
    const x = (clamp(column || 0, -2, columns) + across) * spacing;
    const z = (clamp(row || 0, -2, rows) + down) * spacing;
    return toWorld(terrain, vec3(x, isInside ? heightAt(terrain, x, z) : 0, z));
  };
  const corners = [at(1, 0), at(0, 0), at(0, 1), at(1, 1)];
  const style = { tone: 'yours' } as const;
  return [
    isInside && area(corners, { ...style, opacity: 0.25 }),
    outline(corners, { ...style, size: 2, dashed: !isInside }),
    label(at(0.5, 0.5), String(order), { tone: 'ink', side: 'c', tick: true }),
  ];
}

const SMALL: Grid = { columns: 5, rows: 4, spacing: 1 };

export default defineExercise({
  runtime: 'plain',
  minutes: 12,
  functionName: 'cellsAlong',
  parameters: ['ray', 'grid'],
  stage: null,
  solution: cellsAlong,
  answer: listOf(record({ row: NUMBER, column: NUMBER })) as AnswerKind<Cells>,

  given: USUAL,
  cases: [
    walk(SMALL, vec3(0.5, 1, 0.5), vec3(2, -1, 1)),
    walk(SMALL, vec3(3.5, 1, 0.5), vec3(-2, -1, 1)),
    walk(SMALL, vec3(0.5, 1, 2.5), vec3(1, -1, -2)),
    walk(SMALL, vec3(3.25, 1, 2.5), vec3(-2, 0, -1)),
    walk({ ...SMALL, spacing: 2 }, vec3(3, 1, 1), vec3(2, 1, 4)),
    walk(SMALL, vec3(1.5, 1, 1.5), vec3(1, -1, 0)),
    walk(SMALL, vec3(2.5, 1, 1.5), vec3(-1, -1, 0)),
    walk(SMALL, vec3(1.5, 1, 0.5), vec3(0, -1, 1)),
    walk(SMALL, vec3(1.5, 1, 2.5), vec3(0, -1, -1)),
    walk(SMALL, vec3(1.5, 1, 1.5), vec3(0, -1, 0)),
    walk({ ...SMALL, spacing: 2 }, vec3(5, 1, 3), vec3(0, 1, 0)),
    // These only clip a corner of the second cell, which even short strides would miss.
    walk({ ...SMALL, rows: 5 }, vec3(0.5, 1, 0.5), vec3(3, -1, 2.99)),
    walk({ ...SMALL, rows: 5 }, vec3(0.5, 1, 0.5), vec3(2.99, -1, 3)),
    // A short direction is not a vertical one.
    walk(SMALL, vec3(0.5, 1, 2.5), vec3(2, -1, -1.5), JUST / 2),
  ],
  randomCase(random) {
    const [columns, rows] = [random.between(4, 10, 1), random.between(3, 8, 1)];
    const spacing = random.oneOf(0.5, 1.5, 2, 2.5, 4);
    const within = (count: number): number =>
      toHundredths((random.between(0, count - 2, 1) + random.between(0.1, 0.9, 0.02)) * spacing);
    const origin = vec3(within(columns), spacing, within(rows));
    const rise = random.between(-1, 0.25, 0.25) * spacing;
    const direction = vec3(within(columns) - origin.x, rise, within(rows) - origin.z);
    return walk({ columns, rows, spacing }, origin, direction);
  },
  argumentsFor: (situation, given) => [rayOf(situation, given), given.grid],
  show(cells, situation) {
    const { grid } = givenIn(situation, USUAL);
    const terrain = hillsOn(grid);
    const text = `yours: ${String(cells.length)} ${cells.length === 1 ? 'cell' : 'cells'}`;
    return {
      marks: [
        label(toWorld(grid, vec3(grid.spacing, 0, 0)), text, { tone: 'yours', side: 'n' }),
        cells.map((cell, i) => cellMarks(terrain, cell, i + 1)),
      ],
    };
  },

  mistakes: [
    {
      id: 'always-forwards',
      versions: [
        walking({ step: () => 1 }),
        walking({
          step: () => 1,
          leaves: adding(({ spacing, speed }) => spacing / Math.abs(speed)),
        }),
        walking({ step: () => 1, leaves: (axis) => crossing(axis.index + 1, axis) }),
      ],
    },
    {
      id: 'always-far-line',
      versions: [walking({ leaves: (axis) => crossing(axis.index + 1, axis) })],
    },
    {
      id: 'negative-gap',
      versions: [walking({ leaves: adding(({ spacing, speed }) => spacing / speed) })],
    },
    {
      id: 'start-left-out',
      versions: [
        (ray, grid) => cellsAlong(ray, grid).slice(1),
        (ray, grid) => withCellBeyond(ray, grid).slice(1),
      ],
    },
    {
      id: 'past-the-border',
      versions: [
        (ray, grid) => cellsAlong(ray, { ...grid, columns: grid.columns + 1, rows: grid.rows + 1 }),
        (ray, grid) => cellsAlong(ray, { ...grid, columns: grid.columns + 1 }),
        (ray, grid) => cellsAlong(ray, { ...grid, rows: grid.rows + 1 }),
        withCellBeyond,
      ],
    },
    {
      id: 'spacing-ignored',
      versions: [
        (ray, grid) => cellsAlong(ray, { ...grid, spacing: 1 }),
        walking({ leaves: (axis) => leaving({ ...axis, spacing: 1 }) }),
      ],
    },
    { id: 'both-axes', versions: [walking({ stepsBoth: true })] },
    {
      id: 'zero-direction',
      versions: [
        ...STEPS.map((step) => walking({ step, mindsVertical: false })),
        ...[true, false].map((mindsVertical) =>
          walking({
            step: STEPS[0],
            mindsVertical,
            leaves: (axis) => (axis.speed === 0 ? -Infinity : leaving(axis)),
          }),
        ),
      ],
    },
    {
      id: 'rows-for-columns',
      versions: [
        (ray, grid) =>
          cellsAlong(ray, grid).map(({ row, column }) => ({ row: column, column: row })),
        (ray, grid) =>
          cellsAlong(ray, { ...grid, columns: grid.rows, rows: grid.columns }).map(
            ({ row, column }) => ({ row: column, column: row }),
          ),
      ],
    },
    { id: 'rounded-to-nearest', versions: [walking({ round: Math.round })] },
    {
      id: 'stops-short',
      versions: [
        (ray, grid) => cellsAlong(ray, { ...grid, columns: grid.columns - 1, rows: grid.rows - 1 }),
      ],
    },
    {
      id: 'y-for-z',
      versions: [
        ({ origin: o, direction: d }, grid) =>
          cellsAlong({ origin: { ...o, z: o.y }, direction: { ...d, z: d.y } }, grid),
      ],
    },
    {
      id: 'one-limit-for-both',
      versions: [(ray, grid) => cellsAlong(ray, { ...grid, rows: grid.columns })],
    },
  ],
});
