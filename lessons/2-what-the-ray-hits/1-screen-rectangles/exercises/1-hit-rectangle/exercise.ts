import {
  holds,
  multiply,
  rectangleAround,
  transformPoint,
  vec3,
  type Rectangle,
  type ScreenTriangle,
} from '#picker';
import {
  aimedAt,
  composable,
  defineExercise,
  JUST,
  orNull,
  record,
  stagesOf,
  TIDY,
  untidy,
  VEC2,
  type Situation,
} from '#kit/exercise';
import { label, outline } from '#kit/figure';
import { blockOnScreen } from '../../block.ts';
import { hitRectangle as solution } from './solution.ts';

const hitRectangle = composable(solution);

/** Which of the block's triangles are in the list, and how far their corners' names are moved round. */
interface Given {
  readonly from: number;
  readonly count: number;
  readonly turns?: number;
}

const USUAL: Given = { from: 0, count: 12 };

const turned = ({ a, b, c }: ScreenTriangle, turns: number): ScreenTriangle =>
  turns === 0 ? { a, b, c } : turned({ a: b, b: c, c: a }, turns - 1);

/** Two triangles of the block whose rectangles overlap, seen from TIDY's camera. */
const few = (x: number, y: number): Situation & { given: Given } => ({
  ...TIDY,
  pixel: { x, y },
  given: { from: 8, count: 2 },
});

const firstWhere = (
  triangles: ScreenTriangle[],
  accepts: (rectangle: Rectangle) => boolean,
): Rectangle | null => triangles.map(rectangleAround).find(accepts) ?? null;

export default defineExercise({
  runtime: 'plain',
  minutes: 7,
  functionName: 'hitRectangle',
  parameters: ['pixel', 'triangles'],
  stage: null,
  solution: hitRectangle,
  answer: orNull(record({ min: VEC2, max: VEC2 })),

  given: USUAL,
  cases: [
    few(410, 170),
    few(410, 100),
    few(300, 170),
    few(425, 160),
    few(400, 200),
    few(371, 190),
    few(429, 180),
    few(400, 147),
    // Just outside each edge.
    few(371 - JUST, 190),
    few(429 + JUST, 180),
    few(400, 147 - JUST),
    few(400, 200 + JUST),
    // Each corner in turn is the leftmost, the rightmost, the top and the bottom.
    ...[0, 1, 2].map((turns) => ({ ...few(420, 170), given: { from: 0, count: 1, turns } })),
  ],
  randomCase(random) {
    const situation = untidy(random);
    const near = vec3(random.signed(0, 1, 0.01), random.between(-0.2, 1.5, 0.01), 0);
    return aimedAt(situation, transformPoint(situation.worldFromObject, near));
  },
  argumentsFor(situation, { from, count, turns = 0 }) {
    const { projection, viewFromWorld } = stagesOf(situation);
    const triangles = blockOnScreen(
      situation.worldFromObject,
      multiply(projection, viewFromWorld),
      situation.size,
    );
    return [
      situation.pixel,
      triangles.slice(from, from + count).map((triangle) => turned(triangle, turns)),
    ];
  },
  show(rectangle, { pixel }) {
    if (!rectangle)
      return { screenMarks: label(pixel, 'yours: null', { tone: 'yours', side: 'se' }) };
    const { min, max } = rectangle;
    const corners = [min, { x: max.x, y: min.y }, max, { x: min.x, y: max.y }];
    return {
      screenMarks: [
        outline(corners, { tone: 'wrong', size: 2 }),
        label(max, 'yours', { tone: 'wrong', side: 'se' }),
      ],
    };
  },

  mistakes: [
    {
      id: 'last-not-first',
      versions: [(pixel, triangles) => hitRectangle(pixel, triangles.toReversed())],
    },
    {
      id: 'only-the-first-triangle',
      versions: [(pixel, triangles) => hitRectangle(pixel, triangles.slice(0, 1))],
    },
    {
      id: 'one-axis',
      versions: [
        (pixel, triangles) =>
          firstWhere(triangles, (box) => holds(box, { ...pixel, y: box.min.y })),
        (pixel, triangles) =>
          firstWhere(triangles, (box) => holds(box, { ...pixel, x: box.min.x })),
        (pixel, triangles) =>
          firstWhere(
            triangles,
            (box) =>
              holds(box, { ...pixel, y: box.min.y }) || holds(box, { ...pixel, x: box.min.x }),
          ),
      ],
    },
    {
      id: 'edges-excluded',
      versions: [
        ({ x, y }, triangles) =>
          firstWhere(triangles, ({ min, max }) => min.x < x && x < max.x && min.y < y && y < max.y),
      ],
    },
    {
      id: 'min-starts-at-zero',
      versions: [
        (pixel, triangles) =>
          triangles
            .map(rectangleAround)
            .map(({ min, max }) => ({ min: { x: Math.min(0, min.x), y: Math.min(0, min.y) }, max }))
            .find((box) => holds(box, pixel)) ?? null,
      ],
    },
    {
      id: 'chained-comparison',
      versions: [
        ({ x, y }, triangles) =>
          firstWhere(
            triangles,
            ({ min, max }) => Number(min.x <= x) <= max.x && Number(min.y <= y) <= max.y,
          ),
      ],
    },
  ],
});
