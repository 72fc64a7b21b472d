import { normalize, solveForWeights, vec3 } from '#picker';
import {
  composable,
  defineExercise,
  inParts,
  NUMBER,
  orNull,
  parallelNotChecked,
  placed,
  randomTriangleCase,
  rayAndCorners,
  record,
  showHitAtT,
  TIDY,
  TIDY_TRIANGLE_CASES,
  type Situation,
} from '#kit/exercise';
import { intersectTriangle as solution } from './solution.ts';

const intersectTriangle = composable(solution);

interface Way {
  readonly isUsable?: (det: number) => boolean;
  /** The signs that t, u and v come out with. */
  readonly signs?: readonly [t: number, u: number, v: number];
  readonly isInside?: (u: number, v: number) => boolean;
  readonly isAhead?: (t: number) => boolean;
}

const solving = inParts((way: Way): typeof intersectTriangle => (...args) => {
  const { isUsable = () => true, signs = [1, 1, 1], isAhead = (t) => t >= 0 } = way;
  const { isInside = (u, v) => u >= 0 && v >= 0 && u + v <= 1 } = way;
  const solved = solveForWeights(...args);
  if (!solved || !isUsable(solved.det)) return null;
  const [t, u, v] = [signs[0] * solved.t, signs[1] * solved.u, signs[2] * solved.v];
  return isInside(u, v) && isAhead(t) ? { t, u, v } : null;
});
const accepting = (isInside: Required<Way>['isInside']): typeof intersectTriangle =>
  solving({ isInside });

/** A miss that a reversed vector turns into a hit. Without one, that mistake looks like `return null`. */
const behindAndBeside = (x: number): Situation => ({
  ...TIDY,
  pixel: { x: 400, y: 200 },
  worldFromObject: placed(vec3(x, 0.25, 7), vec3(0, 0, 0), vec3(1, 1, 1)),
});

export default defineExercise({
  runtime: 'plain',
  minutes: 10,
  functionName: 'intersectTriangle',
  parameters: ['ray', 'a', 'b', 'c'],
  stage: 'intersectTriangle',
  solution: intersectTriangle,
  answer: orNull(record({ t: NUMBER, u: NUMBER, v: NUMBER })),

  given: null,
  cases: [...TIDY_TRIANGLE_CASES, behindAndBeside(0.25), behindAndBeside(-0.25)],
  randomCase: (random) => randomTriangleCase(random),
  argumentsFor: rayAndCorners,
  show: showHitAtT,

  mistakes: [
    {
      id: 'no-sum-test',
      versions: [
        accepting((u, v) => Math.min(u, v) >= 0 && Math.max(u, v) <= 1),
        accepting((u, v) => Math.min(u, v) >= 0),
      ],
    },
    {
      id: 'weights-swapped',
      versions: [
        (ray, a, b, c) => intersectTriangle(ray, a, c, b),
        (ray, a, b, c) => intersectTriangle(ray, c, a, b),
      ],
    },
    { id: 'hits-behind', versions: [solving({ isAhead: () => true })] },
    { id: 'fixed-epsilon', versions: [solving({ isUsable: (det) => Math.abs(det) > 1e-8 })] },
    {
      id: 'front-only',
      versions: [0, 1e-8].map((limit) => solving({ isUsable: (det) => det > limit })),
    },
    {
      id: 'edges-excluded',
      // Each bit leaves out one edge.
      versions: [7, 6, 5, 4, 3, 2, 1].map((bits) =>
        accepting((u, v) =>
          [u, v, 1 - u - v].every((weight, i) => (bits & (1 << i) ? weight > 0 : weight >= 0)),
        ),
      ),
    },
    parallelNotChecked(intersectTriangle, { t: NaN, u: NaN, v: NaN }),
    {
      id: 'vector-reversed',
      versions: [solving({ signs: [-1, 1, -1] }), solving({ signs: [-1, -1, -1] })],
    },
    {
      id: 'negative-weights',
      versions: [
        accepting((u, v) => u + v <= 1),
        accepting((u, v) => u >= 0 && u + v <= 1),
        accepting((u, v) => v >= 0 && u + v <= 1),
      ],
    },
    {
      id: 'normalised',
      versions: [
        (ray, ...corners) =>
          intersectTriangle({ ...ray, direction: normalize(ray.direction) }, ...corners),
      ],
    },
  ],
});
