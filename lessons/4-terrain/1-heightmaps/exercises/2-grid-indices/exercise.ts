import {
  composable,
  defineExercise,
  listOf,
  WHOLE_NUMBER,
  type AnswerKind,
  type Case,
} from '#kit/exercise';
import { add, cross, scale, subtract, vec3, type Triple, type Vec3 } from '#picker';
import { area, arrow, blend, label, outline, type Marks } from '#kit/figure';
import { boardUnder, givenIn, toWorld, upTo } from '#shared/board.ts';
import { USUAL, verticesOf, type Given } from './given.ts';
import { gridIndices as solution } from './solution.ts';

const gridIndices = composable(solution);

type Triangles = ReturnType<typeof gridIndices>;
type Triangle = Triangles[number];
type Version = typeof gridIndices;

const INDICES = listOf(WHOLE_NUMBER);

/** At least one triangle for each cell, and three different indices for each triangle. */
function isFlatList(value: unknown, { columns, rows }: Given): boolean {
  if (!INDICES.fits(value) || value.length < 3 * (columns - 1) * (rows - 1)) return false;
  return upTo(Math.ceil(value.length / 3)).every(
    (face) => new Set(value.slice(3 * face, 3 * face + 3)).size === 3,
  );
}

const compare = (first: Triangle, second: Triangle): number =>
  first[0] - second[0] || first[1] - second[1] || first[2] - second[2];
const earlier = (first: Triangle, second: Triangle): Triangle =>
  compare(first, second) <= 0 ? first : second;

/** The same list for any order of the triangles, and for any corner that one starts at. */
const inOrder = (triangles: Triangles): Triangle[] =>
  triangles.map(([a, b, c]) => earlier(earlier([a, b, c], [b, c, a]), [c, a, b])).sort(compare);

const TRIANGLES: AnswerKind<Triangles> = {
  form: '[[a, b, c], …]',
  fits: (value): value is Triangles =>
    listOf(INDICES).fits(value) && value.every((item) => item.length === 3),
  same: (got, expected) =>
    got.length === expected.length && inOrder(got).join() === inOrder(expected).join(),
};

const reversed = ([a, b, c]: Triangle): Triangle => [a, c, b];

/** A version with these numbers of cells, which takes a row to be `n` vertices long. */
const looping =
  (limits: (columns: number, rows: number) => [across: number, down: number, n: number]): Version =>
  (columns, rows, rowDirection) => {
    const [across, down, n] = limits(columns, rows);
    return upTo(down).flatMap((i) =>
      upTo(across).flatMap((j) => {
        const corner = (k: number): number => (i + Math.floor(k / 2)) * n + j + (k % 2);
        return gridIndices(2, 2, rowDirection).map((cell) => cell.map(corner) as Triangle);
      }),
    );
  };

/** A version that reverses one of each cell's triangles, when the rows follow in these directions. */
const reversing =
  (which: number, directions: number[]): Version =>
  (columns, rows, rowDirection) =>
    gridIndices(columns, rows, rowDirection).map((triangle, face) =>
      face % 2 === which && directions.includes(rowDirection) ? reversed(triangle) : triangle,
    );

/** The grid's mirror image has the other diagonals, and faces down. */
const mirrored: Version = (columns, rows, rowDirection) =>
  gridIndices(columns, rows, rowDirection).map(
    (triangle) => triangle.map((k) => k + columns - 1 - 2 * (k % columns)) as Triangle,
  );

function gridOf(columns: number, rows: number, rowDirection: 1 | -1): Case<Given> {
  const given = { columns, rows, spacing: 1, rowDirection };
  return { ...boardUnder(given), given };
}

const facesUp = ([a, b, c]: Triple<Vec3>): boolean => cross(subtract(b, a), subtract(c, a)).y > 0;

/** A little smaller than it is, so that its neighbours stand apart. An arrow shows its winding. */
function triangleMarks(corners: Triple<Vec3>): Marks<Vec3> {
  const centre = scale(corners.reduce(add), 1 / 3);
  const inner = corners.map((corner) => blend(corner, centre, 0.2));
  const [a, b] = corners;
  const style = { tone: facesUp(corners) ? 'yours' : 'wrong', size: 1.5 } as const;
  return [
    facesUp(corners) && area(inner, { ...style, opacity: 0.35 }),
    outline(inner, { ...style, dashed: !facesUp(corners) }),
    arrow(blend(a, centre, 0.2), blend(blend(a, b, 0.6), centre, 0.2), style),
  ];
}

export default defineExercise({
  runtime: 'plain',
  minutes: 8,
  functionName: 'gridIndices',
  parameters: ['columns', 'rows', 'rowDirection'],
  stage: null,
  solution: gridIndices,
  answer: TRIANGLES,

  given: USUAL,
  cases: [
    gridOf(2, 2, 1),
    gridOf(2, 2, -1),
    gridOf(3, 2, 1),
    gridOf(2, 3, 1),
    gridOf(4, 3, -1),
    gridOf(3, 4, 1),
  ],
  randomCase(random) {
    // The sandbox cuts long lists. Even a flat list of two triangles for every vertex must fit.
    const columns = random.between(2, 8, 1);
    const rows = random.between(2, Math.min(7, Math.floor(32 / columns)), 1);
    return gridOf(columns, rows, random.oneOf(1, -1));
  },
  argumentsFor: (_, { columns, rows, rowDirection }) => [columns, rows, rowDirection],
  show(triangles, situation) {
    const given = givenIn(situation, USUAL);
    const vertices = verticesOf(given);
    const drawn = triangles.flatMap((triangle): Triple<Vec3>[] => {
      const [a, b, c] = triangle.map((index) => vertices[index]);
      return a && b && c ? [[a, b, c]] : [];
    });
    const up = drawn.filter(facesUp).length;
    const counts = [
      `${String(up)} facing up`,
      up < drawn.length && `${String(drawn.length - up)} not`,
      drawn.length < triangles.length && `${String(triangles.length - drawn.length)} off the grid`,
    ];
    const text = triangles.length === 0 ? 'no triangles' : counts.filter(Boolean).join(', ');
    const front = vec3(0, 0, 0.2 - toWorld(given, vec3(0, 0, 0)).z);
    return {
      marks: [
        drawn.map(triangleMarks),
        label(front, `yours: ${text}`, { tone: 'yours', side: 's' }),
      ],
    };
  },

  mistakes: [
    { id: 'winding-reversed', versions: [(...args) => gridIndices(...args).map(reversed)] },
    {
      id: 'direction-ignored',
      versions: [
        (columns, rows) => gridIndices(columns, rows, -1),
        (columns, rows) => gridIndices(columns, rows, 1),
      ],
    },
    {
      id: 'one-reversed',
      versions: [
        ...[[1], [-1], [1, -1]].flatMap((directions) => [
          reversing(0, directions),
          reversing(1, directions),
        ]),
        (columns, rows) => reversing(0, [1])(columns, rows, 1),
        (columns, rows) => reversing(1, [1])(columns, rows, 1),
      ],
    },
    {
      id: 'cell-for-each-vertex',
      versions: [
        looping((columns, rows) => [columns, rows, columns]),
        looping((columns, rows) => [columns, rows - 1, columns]),
        looping((columns, rows) => [columns - 1, rows, columns]),
        (columns, rows, rowDirection) => gridIndices(columns + 1, rows + 1, rowDirection),
      ],
    },
    {
      id: 'row-length',
      versions: [
        looping((columns, rows) => [columns - 1, rows - 1, columns - 1]),
        looping((columns, rows) => [columns - 1, rows - 1, rows]),
        // Only a cell's first vertex is found with the wrong length.
        (columns, rows, rowDirection) =>
          gridIndices(columns, rows, rowDirection).map(
            (triangle) =>
              triangle.map((k) => k - Math.floor(Math.min(...triangle) / columns)) as Triangle,
          ),
        looping((columns, rows) => [columns - 1, rows - 1, columns + 1]),
        (columns, rows, rowDirection) => gridIndices(rows, columns, rowDirection),
      ],
    },
    { id: 'other-diagonal', versions: [(...args) => mirrored(...args).map(reversed), mirrored] },
    {
      id: 'one-triangle',
      versions: [0, 1].map(
        (which): Version =>
          (...args) =>
            gridIndices(...args).filter((_, face) => face % 2 === which),
      ),
    },
    {
      id: 'flat-list',
      versions: [(...args) => gridIndices(...args).flat() as unknown as Triangles],
      // A result of the wrong shape is never compared with a version.
      recognise: (results) =>
        results.every(({ got, situation }) => isFlatList(got, givenIn(situation, USUAL))),
    },
    {
      id: 'column-by-column',
      versions: [
        (columns, rows, rowDirection) => gridIndices(rows, columns, rowDirection).map(reversed),
      ],
    },
  ],
});
