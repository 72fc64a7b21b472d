import { vec3, type Vec3 } from '../../../../../src/exercise/helpers.ts';
import type { Case } from '../../../../../src/exercise/exercise.ts';
import { defineExercise, NUMBER, record } from '../../../../../src/exercise/index.ts';
import { formatNumber } from '../../../../../src/figure/model/format.ts';
import { label, outline } from '../../../../../src/figure/model/marks.ts';
import { clamp, type Grid } from '../../../../../src/terrain/terrain.ts';
import { boardUnder, givenIn, toWorld } from '../board.ts';
import { USUAL } from './given.ts';
import { gridSize } from './solution.ts';

type Args = Parameters<typeof gridSize>;
type Size = ReturnType<typeof gridSize>;

/** A version that gets these fields wrong. */
const changing =
  (change: (right: Size, ...args: Args) => Partial<Size>) =>
  (...args: Args): Size => ({ ...gridSize(...args), ...change(gridSize(...args), ...args) });

function gridOf(columns: number, rows: number, spacing: number): Case<Grid> {
  const given = { columns, rows, spacing };
  return { ...boardUnder(given), given };
}

export default defineExercise({
  title: 'The size of a grid',
  minutes: 4,
  task: 'A grid has `columns` vertices along x and `rows` vertices along z, `spacing` apart. Return its `width` along x and its `depth` along z. Also return how many `cells`, `vertices` and `triangles` it has.',
  hints: [
    'Draw a grid of 3 columns and 2 rows, and count.',
    'A fence with five posts has four gaps.',
  ],
  functionName: 'gridSize',
  parameters: ['columns', 'rows', 'spacing'],
  stage: null,
  solution: gridSize,
  answer: record<Size>({
    cells: NUMBER,
    width: NUMBER,
    depth: NUMBER,
    vertices: NUMBER,
    triangles: NUMBER,
  }),

  given: USUAL,
  cases: [gridOf(3, 2, 1), gridOf(5, 4, 2), gridOf(2, 2, 10), gridOf(3, 6, 0.5)],
  randomCase: (random) =>
    gridOf(random.between(2, 12, 1), random.between(2, 9, 1), random.between(0.25, 12, 0.25)),
  argumentsFor: (_, { columns, rows, spacing }) => [columns, rows, spacing],
  show({ cells, width, depth, vertices, triangles }, situation) {
    const grid = givenIn(situation, USUAL);
    const right = gridSize(grid.columns, grid.rows, grid.spacing);
    const at = (x: number, z: number): Vec3 => toWorld(grid, vec3(x, 0, z));
    const x = clamp(width || 0, -right.width, 3 * right.width);
    const z = clamp(depth || 0, -right.depth, 2 * right.depth);
    const corners = [at(0, 0), at(x, 0), at(x, z), at(0, z)];
    const style = { tone: 'yours' } as const;
    return {
      marks: [
        outline(corners, { ...style, size: 4, dashed: true }),
        label(
          at(clamp(x, 0, right.width), clamp(z, 0, right.depth) / 2),
          `yours: ${formatNumber(width)} wide, ${formatNumber(depth)} deep`,
          { ...style, side: 'e' },
        ),
        label(
          at(right.width / 2, right.depth + 0.3 * grid.spacing),
          `${formatNumber(vertices)} vertices, ${formatNumber(cells)} cells, ${formatNumber(triangles)} triangles`,
          { ...style, side: 's' },
        ),
      ],
    };
  },

  mistakes: [
    {
      id: 'cell-for-each-vertex',
      name: 'There is a cell for every vertex',
      why: '`columns` and `rows` count vertices. Cells lie between them, so the last column and the last row start none.',
      symptom: 'Stray triangles stretch from one border to the other.',
      versions: [
        changing(({ vertices }) => ({ cells: vertices, triangles: 2 * vertices })),
        changing(({ vertices }) => ({ cells: vertices })),
        changing(({ vertices }) => ({ triangles: 2 * vertices })),
        changing(({ vertices }, columns, rows, spacing) => ({
          ...gridSize(columns + 1, rows + 1, spacing),
          vertices,
        })),
        (columns, rows, spacing) => gridSize(columns + 1, rows + 1, spacing),
      ],
    },
    {
      id: 'vertices-miscounted',
      name: 'The vertices are counted from the cells',
      why: 'There is one vertex for each entry of the heightmap. Neighbouring cells share their corners, and `columns` and `rows` already count vertices.',
      symptom: "The mesh's list of vertices does not match the file.",
      versions: [
        changing(({ cells }) => ({ vertices: cells })),
        changing(({ cells }) => ({ vertices: 4 * cells })),
        changing(({ triangles }) => ({ vertices: 3 * triangles })),
        changing((_, columns, rows) => ({ vertices: (columns + 1) * (rows + 1) })),
      ],
    },
    {
      id: 'one-cell-too-wide',
      name: 'The grid is one cell too wide and too deep',
      why: 'The first vertex is at 0. The width is made of the gaps between the vertices, not of the vertices.',
      symptom: 'Units walk off the far borders, and tiles of terrain have gaps between them.',
      versions: [
        changing((_, columns, rows, spacing) => ({
          width: columns * spacing,
          depth: rows * spacing,
        })),
      ],
    },
    {
      id: 'one-triangle',
      name: 'Each cell has only one triangle',
      why: 'A cell has four corners. Its diagonal cuts it into triangles.',
      symptom: 'Half of the terrain is missing.',
      versions: [changing(({ cells }) => ({ triangles: cells }))],
    },
    {
      id: 'width-for-depth',
      name: 'Width and depth are swapped',
      why: 'The width is along x. Going that way, you pass from one column to the next.',
      symptom: 'Square maps work, and no others.',
      versions: [changing(({ width, depth }) => ({ width: depth, depth: width }))],
    },
    {
      id: 'spacing-ignored',
      name: 'The spacing is ignored',
      why: 'Your width and depth count cells. They should be lengths, and a cell need not be 1 long.',
      symptom: 'The borders are right only when the spacing is 1.',
      versions: [(columns, rows) => gridSize(columns, rows, 1)],
    },
  ],
});
