import {
  add,
  blendCorners,
  normalize,
  pointAt,
  solveForWeights,
  subtract,
  vec3,
  type Vec3,
} from '#picker';
import {
  composable,
  defineExercise,
  randomTriangleCase,
  rayAndCorners,
  record,
  TIDY,
  TIDY_TRIANGLE_CASES,
  VEC3,
} from '#kit/exercise';
import { label, ring } from '#kit/figure';
import { hitPoints as solution } from './solution.ts';

const hitPoints = composable(solution);

const NONE = vec3(0, 0, 0);
const [ON_THE_TRIANGLE = TIDY] = TIDY_TRIANGLE_CASES;

/** A version whose `fromT` is right. */
function blending(
  blend: (a: Vec3, b: Vec3, c: Vec3, u: number, v: number) => Vec3,
): typeof hitPoints {
  return (ray, a, b, c, { t, u, v }) => ({ fromT: pointAt(ray, t), fromUv: blend(a, b, c, u, v) });
}

export default defineExercise({
  runtime: 'plain',
  minutes: 5,
  functionName: 'hitPoints',
  parameters: ['ray', 'a', 'b', 'c', 'hit'],
  stage: null,
  solution: hitPoints,
  answer: record({ fromT: VEC3, fromUv: VEC3 }),

  /** How far the faulty test's t is off. */
  given: 0,
  cases: [ON_THE_TRIANGLE, { ...ON_THE_TRIANGLE, given: 1 }],
  randomCase: (random) => ({
    ...randomTriangleCase(random, 'plain'),
    given: random.oneOf(0, 0, 0, 0.5),
  }),
  argumentsFor(situation, error) {
    const [ray, a, b, c] = rayAndCorners(situation);
    const { t = 0, u = 0, v = 0 } = solveForWeights(ray, a, b, c) ?? {};
    return [ray, a, b, c, { t: t + error, u, v }];
  },
  show: ({ fromT, fromUv }) => ({
    marks: [
      ring(fromT, { tone: 'yours' }),
      label(fromT, 'your fromT', { tone: 'yours', side: 'nw' }),
      ring(fromUv, { tone: 'yours', size: 13 }),
      label(fromUv, 'your fromUv', { tone: 'yours', side: 'se' }),
    ],
  }),

  mistakes: [
    {
      id: 'origin-forgotten',
      versions: [(ray, ...rest) => hitPoints({ ...ray, origin: NONE }, ...rest)],
    },
    {
      id: 'weights-swapped',
      versions: [
        blending((a, b, c, u, v) => blendCorners({ a, b, c }, v, u)),
        blending((a, b, c, u, v) => blendCorners({ a: c, b: a, c: b }, u, v)),
      ],
    },
    {
      id: 'corners-for-edges',
      versions: [
        blending((a, b, c, u, v) => add(a, blendCorners({ a: NONE, b, c }, u, v))),
        blending((_, b, c, u, v) => blendCorners({ a: NONE, b, c }, u, v)),
      ],
    },
    {
      id: 'one-road-twice',
      versions: (['fromT', 'fromUv'] as const).map((road): typeof hitPoints => (...args) => ({
        fromT: hitPoints(...args)[road],
        fromUv: hitPoints(...args)[road],
      })),
    },
    {
      id: 'start-forgotten',
      versions: [blending((a, b, c, u, v) => subtract(blendCorners({ a, b, c }, u, v), a))],
    },
    {
      id: 'normalised',
      versions: [
        (ray, ...rest) => hitPoints({ ...ray, direction: normalize(ray.direction) }, ...rest),
      ],
    },
  ],
});
