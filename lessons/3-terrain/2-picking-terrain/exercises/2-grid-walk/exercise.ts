import type { Case } from '../../../../../src/exercise/exercise.ts';
import { vec3, type Vec3 } from '../../../../../src/exercise/helpers.ts';
import {
  defineExercise,
  JUST,
  listOf,
  NUMBER,
  record,
  type AnswerKind,
} from '../../../../../src/exercise/index.ts';
import { area, label, outline, type Marks } from '../../../../../src/figure/model/marks.ts';
import { heightAt } from '../../../../../src/terrain/heightAt.ts';
import { clamp, type Grid, type Place, type Terrain } from '../../../../../src/terrain/terrain.ts';
import {
  givenIn,
  hillsOn,
  pointingAt,
  toHundredths,
  toWorld,
} from '../../../1-heightmaps/exercises/board.ts';
import { rayOf, USUAL, type Given } from './given.ts';
import { cellsAlong } from './solution.ts';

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
const walking =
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
      return { index: index ?? first, first, start: origin[name], speed: direction[name], spacing };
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
  };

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
  title: 'Walk the grid',
  minutes: 12,
  task: "Return the cells that the ray passes over or under, in order, each as `{ row, column }`. Start with the cell under its origin, which is always within the grid. Stop when it leaves the grid's borders. `columns` and `rows` count vertices. No ray here starts on a line or passes through a corner.",
  hints: [
    'Only x and z matter. x decides the column, and z the row.',
    'In each cell, find the t of the next column line and of the next row line. Step over the one that comes first.',
    'Which line comes next, and which way you step, both depend on the sign of the direction.',
    'Where the direction is 0, no line ever comes. A vertical ray stays in one cell, so your loop needs another way to end.',
  ],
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
      name: 'Every step goes forwards',
      why: 'Where the direction is negative, the next cell has a lower number.',
      symptom: 'Picking works only while the camera looks one way.',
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
      name: 'The ray always leaves by the right or bottom line',
      why: 'Going backwards along an axis, that line is behind the ray. It leaves by the line on the other side of the cell.',
      symptom: 'From some directions, the pick falls through the ground.',
      versions: [walking({ leaves: (axis) => crossing(axis.index + 1, axis) })],
    },
    {
      id: 'negative-gap',
      name: 't falls from one line to the next',
      why: 'From one line to the next, t always grows. That holds where the direction is negative too.',
      symptom: 'From some directions, the walk runs straight along one row or column.',
      versions: [walking({ leaves: adding(({ spacing, speed }) => spacing / speed) })],
    },
    {
      id: 'start-left-out',
      name: 'The first cell is left out',
      why: 'The ray can hit the ground in the cell where it starts. Note each cell before you step out of it.',
      symptom: 'The ground right under the camera cannot be picked.',
      versions: [
        (ray, grid) => cellsAlong(ray, grid).slice(1),
        (ray, grid) => withCellBeyond(ray, grid).slice(1),
      ],
    },
    {
      id: 'past-the-border',
      name: 'The walk goes past the border',
      why: '`columns` and `rows` count vertices, and there is one cell fewer each way. Check that a cell exists before you add it.',
      symptom: 'The picker reads heights that do not exist.',
      versions: [
        (ray, grid) => cellsAlong(ray, { ...grid, columns: grid.columns + 1, rows: grid.rows + 1 }),
        (ray, grid) => cellsAlong(ray, { ...grid, columns: grid.columns + 1 }),
        (ray, grid) => cellsAlong(ray, { ...grid, rows: grid.rows + 1 }),
        withCellBeyond,
      ],
    },
    {
      id: 'spacing-ignored',
      name: 'The spacing is ignored',
      why: 'The origin is measured in lengths, while rows and columns count cells. Both the first cell and the places of the lines depend on the spacing.',
      symptom: 'Picking works only when the spacing is 1.',
      versions: [
        (ray, grid) => cellsAlong(ray, { ...grid, spacing: 1 }),
        walking({ leaves: (axis) => leaving({ ...axis, spacing: 1 }) }),
      ],
    },
    {
      id: 'both-axes',
      name: 'Row and column step at once',
      why: 'The ray crosses one line at a time, so the next cell shares a side with this one. Only the line that comes first is crossed.',
      symptom: 'The walk runs off diagonally, whatever the ray does.',
      versions: [walking({ stepsBoth: true })],
    },
    {
      id: 'zero-direction',
      name: 'The walk moves along an axis where the ray does not',
      why: 'Where the direction is 0, the ray never reaches a line. If both x and z are 0, it stays in its first cell.',
      symptom: 'A view from straight above picks the wrong place.',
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
      name: 'Rows and columns are swapped',
      why: 'x decides the column, and z the row.',
      symptom: "The walk is mirrored about the map's diagonal.",
      versions: [
        (ray, grid) =>
          cellsAlong(ray, grid).map(({ row, column }) => ({ row: column, column: row })),
        (ray, grid) =>
          cellsAlong(ray, { ...grid, columns: grid.rows, rows: grid.columns }).map(
            ({ row, column }) => ({ row: column, column: row }),
          ),
      ],
    },
    {
      id: 'rounded-to-nearest',
      name: 'The first cell is rounded to the nearest',
      why: 'That finds the nearest vertex. A cell is named after its top left corner, so round down.',
      symptom: 'The ground right under the camera is often skipped.',
      versions: [walking({ round: Math.round })],
    },
    {
      id: 'stops-short',
      name: 'The last row and column are left out',
      why: 'A row of N vertices has the cells 0 to N − 2. That last one counts too.',
      symptom: 'The ground along two borders cannot be picked.',
      versions: [
        (ray, grid) => cellsAlong(ray, { ...grid, columns: grid.columns - 1, rows: grid.rows - 1 }),
      ],
    },
    {
      id: 'y-for-z',
      name: 'The rows are taken from y',
      why: 'y is the height. The grid lies on the floor, so its rows follow z.',
      symptom: 'The walk turns as the camera looks up or down.',
      versions: [
        ({ origin: o, direction: d }, grid) =>
          cellsAlong({ origin: { ...o, z: o.y }, direction: { ...d, z: d.y } }, grid),
      ],
    },
    {
      id: 'one-limit-for-both',
      name: 'The row is limited by the number of columns',
      why: 'The grid need not be square. The last row of cells follows from `rows`.',
      symptom: 'Picking works only on a square map.',
      versions: [(ray, grid) => cellsAlong(ray, { ...grid, rows: grid.columns })],
    },
  ],
});
