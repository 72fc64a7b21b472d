import {
  defineExercise,
  orNull,
  parallelNotChecked,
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

export default defineExercise({
  title: 'Möller-Trumbore',
  minutes: 10,
  task: 'Return `{ t, u, v }` where the ray hits the triangle, or `null`. `u` weighs `b`, and `v` weighs `c`. Both sides count, and so do edges. t must be 0 or more. The direction may have any length, and some of the triangles are tiny.',
  hints: [
    'Work out e₁, e₂, p, det, s and q, in that order. Steps 3 and 4 define them.',
    'The order in a cross product matters: p is d × e₂, and q is s × e₁.',
    'There are five ways to miss: one for det, three for the weights, and one for t.',
  ],
  functionName: 'intersectTriangle',
  parameters: ['ray', 'a', 'b', 'c'],
  stage: 'intersectTriangle',
  solution: intersectTriangle,
  answer: orNull(record({ t: NUMBER, u: NUMBER, v: NUMBER })),

  given: null,
  cases: TIDY_TRIANGLE_CASES,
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
      versions: [
        accepting(({ t, u, v }) => t >= 0 && u > 0 && v > 0 && u + v < 1),
        accepting(({ t, u, v }) => t >= 0 && u >= 0 && v >= 0 && u + v < 1),
      ],
    },
    parallelNotChecked(intersectTriangle, { t: NaN, u: NaN, v: NaN }),
  ],
});
