import { vec3, type Vec3 } from '#picker';
import { composable, defineExercise, NUMBER, record, type Case } from '#kit/exercise';
import { formatNumber, label, outline } from '#kit/figure';
import { clamp, type Grid } from '#kit/terrain';
import { boardUnder, givenIn, toWorld } from '#shared/board.ts';
import { USUAL } from './given.ts';
import { gridSize as solution } from './solution.ts';

const gridSize = composable(solution);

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
  runtime: 'plain',
  minutes: 4,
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
      versions: [
        changing(({ cells }) => ({ vertices: cells })),
        changing(({ cells }) => ({ vertices: 4 * cells })),
        changing(({ triangles }) => ({ vertices: 3 * triangles })),
        changing((_, columns, rows) => ({ vertices: (columns + 1) * (rows + 1) })),
      ],
    },
    {
      id: 'one-cell-too-wide',
      versions: [
        changing((_, columns, rows, spacing) => ({
          width: columns * spacing,
          depth: rows * spacing,
        })),
      ],
    },
    { id: 'one-triangle', versions: [changing(({ cells }) => ({ triangles: cells }))] },
    {
      id: 'width-for-depth',
      versions: [changing(({ width, depth }) => ({ width: depth, depth: width }))],
    },
    { id: 'spacing-ignored', versions: [(columns, rows) => gridSize(columns, rows, 1)] },
  ],
});
