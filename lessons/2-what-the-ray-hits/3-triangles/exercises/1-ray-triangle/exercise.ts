import { normalize, vec3 } from '../../../../../src/exercise/helpers.ts';
import {
  defineExercise,
  orNull,
  parallelNotChecked,
  placed,
  TIDY,
  type Situation,
  NUMBER,
  record,
  TIDY_TRIANGLE_CASES,
  randomTriangleCase,
  rayAndCorners,
  showHitAtT,
} from '../../../../../src/exercise/index.ts';
import { solveForWeights, type Solution } from '../../../../../src/picker/mollerTrumbore.ts';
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
  title: 'Möller-Trumbore',
  minutes: 10,
  task: 'Return `{ t, u, v }` where the ray hits the triangle, or `null`. `u` weighs `b`, and `v` weighs `c`. Both sides count, and so do edges. t must be 0 or more. The direction may have any length, and some of the triangles are tiny.',
  hints: [
    'Work out e₁, e₂, n₂, det, o − a and n₁, in that order. Steps 3 and 4 define them.',
    'The order in a cross product matters: n₂ is d × e₂, and n₁ is (o − a) × e₁. Only n₂ uses d.',
    'There are five ways to miss: one for det, three for the weights, and one for t.',
  ],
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
      name: 'The third edge is not tested',
      why: 'u and v can each be fine while the weight of a is negative. That point is beyond the edge from b to c.',
      symptom: 'The triangle picks as a parallelogram.',
      versions: [
        accepting(({ t, u, v }) => t >= 0 && Math.min(u, v) >= 0 && Math.max(u, v) <= 1),
        accepting(({ t, u, v }) => Math.min(t, u, v) >= 0),
      ],
    },
    {
      id: 'weights-swapped',
      name: 'The weights belong to the wrong corners',
      why: 'The hits and t are right. But u must weigh b, and v must weigh c.',
      symptom: 'Picking works, but painting lands in the wrong part of the triangle.',
      versions: [
        (ray, a, b, c) => intersectTriangle(ray, a, c, b),
        (ray, a, b, c) => intersectTriangle(ray, c, a, b),
      ],
    },
    {
      id: 'hits-behind',
      name: 'It hits triangles behind the origin',
      why: 'The formulas solve for the whole line. A ray is only the part with t of 0 or more.',
      symptom: 'Things behind the camera are picked.',
      versions: [accepting(isInside)],
    },
    {
      id: 'fixed-epsilon',
      name: 'Tiny triangles are missed',
      why: "The determinant shrinks with the triangle's area. A fixed limit takes a small triangle for a parallel one.",
      symptom: 'Fine detail, or a model in large units, cannot be picked.',
      versions: [
        accepting(
          (solution) => isInside(solution) && solution.t >= 0 && Math.abs(solution.det) > 1e-8,
        ),
      ],
    },
    {
      id: 'front-only',
      name: 'Only the front is hit',
      why: 'From the back, the determinant is negative. That is still a hit here.',
      symptom: 'A flat model can be picked from one side only.',
      versions: [0, 1e-8].map((limit) =>
        accepting((solution) => isInside(solution) && solution.t >= 0 && solution.det > limit),
      ),
    },
    {
      id: 'edges-excluded',
      name: 'A hit on an edge is refused',
      why: 'Everything else is right. On an edge, a weight is exactly 0. If both neighbours refuse that, the mesh has a crack.',
      symptom: "A click on the centre of a box's face goes through it.",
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
      name: 'One of o − a, n₁ and n₂ points the wrong way',
      why: 'Swapping the two sides of a subtraction, or of a cross product, reverses the result. Check the order in all three.',
      symptom: 'Nothing in front of the camera can be picked.',
      versions: [signing({ t: -1, u: 1, v: -1 }), signing({ t: -1, u: -1, v: -1 })],
    },
    {
      id: 'negative-weights',
      name: 'A negative u or v is accepted',
      why: 'Each of the three edges needs a test. Past the two edges that meet at a, u or v is below 0.',
      symptom: 'The triangle is picked from far outside two of its edges.',
      versions: [
        accepting(({ t, u, v }) => t >= 0 && u + v <= 1),
        accepting(({ t, u, v }) => t >= 0 && u >= 0 && u + v <= 1),
        accepting(({ t, u, v }) => t >= 0 && v >= 0 && u + v <= 1),
      ],
    },
    {
      id: 'normalised',
      name: 'The direction is normalised',
      why: "That changes the unit of t. In object space, t is the world's distance only if the direction is left as it is.",
      symptom: 'A scaled model is picked in front of a nearer one.',
      versions: [
        (ray, ...corners) =>
          intersectTriangle({ ...ray, direction: normalize(ray.direction) }, ...corners),
      ],
    },
  ],
});
