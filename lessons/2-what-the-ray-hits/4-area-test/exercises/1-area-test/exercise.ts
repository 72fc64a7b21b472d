import { pointAt, cross, dot, scale, subtract } from '../../../../../src/exercise/helpers.ts';
import {
  defineExercise,
  orNull,
  parallelNotChecked,
  NUMBER,
  record,
  listOf,
  aimedAt,
  TIDY_TRIANGLE_CASES,
  randomTriangleCase,
  rayAndCorners,
  showHitAtT,
  type AnswerKind,
  type Situation,
} from '../../../../../src/exercise/index.ts';
import { Random } from '../../../../../src/exercise/random.ts';
import { signedAreas, unsignedArea } from '../../../../../src/picker/areaTest.ts';
import { intersectPlane } from '../../../../../src/picker/plane.ts';
import { blendCorners } from '../../../../../src/picker/triangle.ts';
import { intersectByAreas } from './solution.ts';

type Hit = ReturnType<typeof intersectByAreas>;

const SIZE_ONLY: AnswerKind<number> = {
  ...NUMBER,
  same: (got, expected) => NUMBER.same(Math.abs(got), Math.abs(expected)),
};

/** A version that changes only what a right hit reports. */
const reporting =
  (change: (hit: NonNullable<Hit>) => Partial<NonNullable<Hit>>): typeof intersectByAreas =>
  (...args) => {
    const hit = intersectByAreas(...args);
    return hit && { ...hit, ...change(hit) };
  };

/** A version that changes the signed pieces, and then decides for itself whether they are a hit. */
const measuring =
  (
    change: (area: number, piece: number, whole: number) => number,
    isHit: (areas: number[], whole: number) => boolean = (areas) =>
      areas.every((area) => area >= 0),
  ): typeof intersectByAreas =>
  (ray, a, b, c) => {
    const t = intersectPlane(ray, { point: a, normal: cross(subtract(b, a), subtract(c, a)) });
    if (t === null) return null;
    const whole = unsignedArea(a, b, c);
    const areas = signedAreas(pointAt(ray, t), a, b, c).map((area, i) => change(area, i, whole));
    const [, B = 0, C = 0] = areas;
    return isHit(areas, whole) ? { t, u: B / whole, v: C / whole, areas } : null;
  };

/** A version that compares the sum of the pieces' sizes with the whole. */
const summing = (
  isClose: (sum: number, whole: number) => boolean,
  change: (area: number) => number = Math.abs,
): typeof intersectByAreas =>
  measuring(change, (areas, whole) =>
    isClose(
      areas.reduce((sum, area) => sum + Math.abs(area), 0),
      whole,
    ),
  );

/** One hit in the middle of a triangle, many times over, with the pointer moved by far less than a pixel. */
const NEARLY_THE_SAME = ((): Situation[] => {
  const situation = randomTriangleCase(new Random('rounding'), 'plain');
  const [, a, b, c] = rayAndCorners(situation);
  return Array.from({ length: 24 }, (_, i) =>
    aimedAt(situation, blendCorners({ a, b, c }, 0.3 + i * 1.1e-7, 0.4 - i * 0.7e-7)),
  );
})();

export default defineExercise({
  title: 'The area test',
  minutes: 12,
  task: 'Write the triangle test with areas. Return `{ t, u, v, areas }`, or `null` for a miss. `areas` lists the three pieces opposite `a`, `b` and `c`, signed or not. Both sides and edges count, t must be 0 or more, the direction may have any length, and some triangles are tiny. Once it passes, it can replace Möller-Trumbore in your picker.',
  hints: [
    "The plane's t is the gap divided by the speed, as in lesson 2.2. Miss if the speed is 0, or t is negative.",
    'One small function can measure all three pieces. Keep the corners in their circular order: b c, c a, a b.',
    'With signed areas you need no tolerance. u is the piece opposite b over the whole, and v is the piece opposite c.',
  ],
  functionName: 'intersectByAreas',
  parameters: ['ray', 'a', 'b', 'c'],
  stage: 'intersectTriangle',
  solution: intersectByAreas,
  answer: orNull(
    record({ t: NUMBER, u: NUMBER, v: NUMBER, areas: listOf(SIZE_ONLY) }),
  ) as AnswerKind<Hit>,

  given: null,
  cases: [...TIDY_TRIANGLE_CASES, ...NEARLY_THE_SAME],
  randomCase: (random) => randomTriangleCase(random),
  argumentsFor: rayAndCorners,
  show: showHitAtT,

  mistakes: [
    {
      id: 'exact-equality',
      name: 'Rounding decides what is a hit',
      why: 'For points a millionth apart, in the middle of a triangle, you sometimes hit and sometimes miss. That comes of comparing a rounded sum exactly.',
      symptom: 'Clicks inside a triangle miss at random.',
      versions: [summing((sum, whole) => sum === whole), summing((sum, whole) => sum <= whole)],
      recognise(results) {
        const twins = results.filter(({ situation }) => NEARLY_THE_SAME.includes(situation));
        return twins.some(({ isRight }) => isRight) && twins.some(({ got }) => got === null);
      },
    },
    {
      id: 'fixed-tolerance',
      name: 'A tiny triangle is hit from outside',
      why: 'Your tolerance is a fixed number, larger than the whole of this triangle. Scale it by the area, or use signs and need none.',
      symptom: 'Fine detail is picked from beside it.',
      versions: [Math.abs, (area: number) => area].flatMap((change) =>
        [1e-6, 0.01].map((limit) => summing((sum, whole) => Math.abs(sum - whole) < limit, change)),
      ),
    },
    {
      id: 'not-halved',
      name: 'The areas are twice too large',
      why: 'A cross product measures a parallelogram. A triangle is half of it.',
      symptom: 'Picking works, but the reported areas add up to twice the triangle.',
      versions: [reporting(({ areas }) => ({ areas: areas.map((area) => 2 * area) }))],
    },
    {
      id: 'pieces-misnamed',
      name: 'The pieces belong to the wrong corners',
      why: 'A piece belongs to the corner that it does not touch. So the first lies along the edge from b to c, and u comes from the piece opposite b.',
      symptom: 'Picking works, but painting lands in the wrong part of the triangle.',
      versions: [
        (ray, a, b, c) => intersectByAreas(ray, c, a, b),
        (ray, a, b, c) => intersectByAreas(ray, a, c, b),
        reporting(({ areas: [A = 0, B = 0, C = 0] }) => ({ areas: [C, A, B] })),
        reporting(({ u, v }) => ({ u: 1 - u - v, v: u })),
        reporting(({ u, v }) => ({ u: v, v: u })),
      ],
    },
    {
      id: 'hits-behind',
      name: 'It hits triangles behind the origin',
      why: "The plane's formula solves for the whole line. A ray is only the part with t of 0 or more.",
      symptom: 'Things behind the camera are picked.',
      versions: [
        (ray, a, b, c) => {
          const behind = intersectByAreas({ ...ray, direction: scale(ray.direction, -1) }, a, b, c);
          return intersectByAreas(ray, a, b, c) ?? (behind && { ...behind, t: -behind.t });
        },
      ],
    },
    {
      id: 'fixed-epsilon',
      name: 'Tiny triangles are missed',
      why: "The normal shrinks with the triangle's area, and so does its dot product with the direction. A fixed limit takes a small triangle for a parallel one.",
      symptom: 'Fine detail, or a model in large units, cannot be picked.',
      versions: [
        (ray, a, b, c) => (unsignedArea(a, b, c) < 1e-8 ? null : intersectByAreas(ray, a, b, c)),
      ],
    },
    parallelNotChecked(intersectByAreas, { t: NaN, u: NaN, v: NaN, areas: [NaN, NaN, NaN] }),
    {
      id: 'whole-not-halved',
      name: 'u and v are half of what they should be',
      why: "The pieces are triangles, but your whole is a parallelogram. The normal's length is twice the triangle's area.",
      symptom: 'Picking works, but painting lands too near corner a.',
      versions: [reporting(({ u, v }) => ({ u: u / 2, v: v / 2 }))],
    },
    {
      id: 'normal-not-unit',
      name: 'The areas are multiplied by the length of the normal',
      why: 'A dot product measures an area only if the normal has length 1.',
      symptom: 'Picking works, but u and v change with the size of the triangle.',
      versions: [measuring((area, _, whole) => 2 * whole * area)],
    },
    {
      id: 'piece-reversed',
      name: 'One piece has the wrong sign',
      why: 'The order in a cross product decides its sign. Go round the triangle one way for all three pieces: b c, c a, a b.',
      symptom: 'The triangle is picked from beyond one edge, and not from inside.',
      versions: [0, 1, 2].map((which) =>
        measuring((area, piece) => (piece === which ? -area : area)),
      ),
    },
    {
      id: 'never-outside',
      name: 'Every point of the plane is a hit',
      why: 'A length is never negative, so it cannot show that a piece has turned over. Give the areas signs and test those, or compare their sum with the whole.',
      symptom: 'The triangle is picked from anywhere.',
      versions: [Math.abs, (area: number) => area].map((change) => measuring(change, () => true)),
    },
    {
      id: 'front-only',
      name: 'Only the front is hit',
      why: "From the back, the normal's dot product with the direction is positive. That is still a hit here. Only 0 is a miss.",
      symptom: 'A flat model can be picked from one side only.',
      versions: [
        (ray, a, b, c) =>
          dot(cross(subtract(b, a), subtract(c, a)), ray.direction) < 0
            ? intersectByAreas(ray, a, b, c)
            : null,
      ],
    },
  ],
});
