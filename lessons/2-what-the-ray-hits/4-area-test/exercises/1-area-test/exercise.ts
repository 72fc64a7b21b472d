import {
  blendCorners,
  cross,
  dot,
  intersectPlane,
  pointAt,
  scale,
  signedAreas,
  subtract,
  unsignedArea,
} from '#picker';
import {
  aimedAt,
  composable,
  defineExercise,
  listOf,
  NUMBER,
  orNull,
  parallelNotChecked,
  Random,
  randomTriangleCase,
  rayAndCorners,
  record,
  showHitAtT,
  TIDY_TRIANGLE_CASES,
  type AnswerKind,
  type Situation,
} from '#kit/exercise';
import { intersectByAreas as solution } from './solution.ts';

const intersectByAreas = composable(solution);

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
  runtime: 'plain',
  minutes: 12,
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
      versions: [summing((sum, whole) => sum === whole), summing((sum, whole) => sum <= whole)],
      recognise(results) {
        const twins = results.filter(({ situation }) => NEARLY_THE_SAME.includes(situation));
        return twins.some(({ isRight }) => isRight) && twins.some(({ got }) => got === null);
      },
    },
    {
      id: 'fixed-tolerance',
      versions: [Math.abs, (area: number) => area].flatMap((change) =>
        [1e-6, 0.01].map((limit) => summing((sum, whole) => Math.abs(sum - whole) < limit, change)),
      ),
    },
    {
      id: 'not-halved',
      versions: [reporting(({ areas }) => ({ areas: areas.map((area) => 2 * area) }))],
    },
    {
      id: 'pieces-misnamed',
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
      versions: [
        (ray, a, b, c) => {
          const behind = intersectByAreas({ ...ray, direction: scale(ray.direction, -1) }, a, b, c);
          return intersectByAreas(ray, a, b, c) ?? (behind && { ...behind, t: -behind.t });
        },
      ],
    },
    {
      id: 'fixed-epsilon',
      versions: [
        (ray, a, b, c) => (unsignedArea(a, b, c) < 1e-8 ? null : intersectByAreas(ray, a, b, c)),
      ],
    },
    parallelNotChecked(intersectByAreas, { t: NaN, u: NaN, v: NaN, areas: [NaN, NaN, NaN] }),
    { id: 'whole-not-halved', versions: [reporting(({ u, v }) => ({ u: u / 2, v: v / 2 }))] },
    { id: 'normal-not-unit', versions: [measuring((area, _, whole) => 2 * whole * area)] },
    {
      id: 'piece-reversed',
      versions: [0, 1, 2].map((which) =>
        measuring((area, piece) => (piece === which ? -area : area)),
      ),
    },
    {
      id: 'never-outside',
      versions: [Math.abs, (area: number) => area].map((change) => measuring(change, () => true)),
    },
    {
      id: 'front-only',
      versions: [
        (ray, a, b, c) =>
          dot(cross(subtract(b, a), subtract(c, a)), ray.direction) < 0
            ? intersectByAreas(ray, a, b, c)
            : null,
      ],
    },
  ],
});
