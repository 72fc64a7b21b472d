import { normalize, solveForWeights, vec3, type Solution } from '#picker';
import {
  defineExercise,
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
import { intersectTriangle } from './solution.ts';

/** A version that solves correctly, and then decides for itself what is a hit. */
function accepting(isHit: (solution: Solution) => boolean): typeof intersectTriangle {
  return (ray, a, b, c) => {
    const solution = solveForWeights(ray, a, b, c);
    return solution && isHit(solution) ? { t: solution.t, u: solution.u, v: solution.v } : null;
  };
}
const isInside = ({ u, v }: Solution): boolean => u >= 0 && v >= 0 && u + v <= 1;

/** A version in which t, u and v come out with these signs. */
function signing(signs: { t: number; u: number; v: number }): typeof intersectTriangle {
  return (...args) => {
    const solution = solveForWeights(...args);
    if (!solution) return null;
    const [t, u, v] = [signs.t * solution.t, signs.u * solution.u, signs.v * solution.v];
    return t >= 0 && isInside({ ...solution, u, v }) ? { t, u, v } : null;
  };
}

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
        accepting(({ t, u, v }) => t >= 0 && Math.min(u, v) >= 0 && Math.max(u, v) <= 1),
        accepting(({ t, u, v }) => Math.min(t, u, v) >= 0),
      ],
    },
    {
      id: 'weights-swapped',
      versions: [
        (ray, a, b, c) => intersectTriangle(ray, a, c, b),
        (ray, a, b, c) => intersectTriangle(ray, c, a, b),
      ],
    },
    { id: 'hits-behind', versions: [accepting(isInside)] },
    {
      id: 'fixed-epsilon',
      versions: [
        accepting(
          (solution) => isInside(solution) && solution.t >= 0 && Math.abs(solution.det) > 1e-8,
        ),
      ],
    },
    {
      id: 'front-only',
      versions: [0, 1e-8].map((limit) =>
        accepting((solution) => isInside(solution) && solution.t >= 0 && solution.det > limit),
      ),
    },
    {
      id: 'edges-excluded',
      // Each bit leaves out one edge.
      versions: [7, 6, 5, 4, 3, 2, 1].map((bits) =>
        accepting(
          ({ t, u, v }) =>
            t >= 0 &&
            [u, v, 1 - u - v].every((weight, i) => (bits & (1 << i) ? weight > 0 : weight >= 0)),
        ),
      ),
    },
    parallelNotChecked(intersectTriangle, { t: NaN, u: NaN, v: NaN }),
    {
      id: 'vector-reversed',
      versions: [signing({ t: -1, u: 1, v: -1 }), signing({ t: -1, u: -1, v: -1 })],
    },
    {
      id: 'negative-weights',
      versions: [
        accepting(({ t, u, v }) => t >= 0 && u + v <= 1),
        accepting(({ t, u, v }) => t >= 0 && u >= 0 && u + v <= 1),
        accepting(({ t, u, v }) => t >= 0 && v >= 0 && u + v <= 1),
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
