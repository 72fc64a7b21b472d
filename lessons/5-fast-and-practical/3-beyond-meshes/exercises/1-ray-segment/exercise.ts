import { add, distance, dot, length, pointAt, scale, subtract, vec3, type Vec3 } from '#picker';
import {
  aimedAt,
  defineExercise,
  JUST,
  NUMBER,
  record,
  TIDY,
  untidy,
  worldRayOf,
  type Case,
} from '#kit/exercise';
import * as marks from '#kit/figure';
import { segmentIn, USUAL, type Segment } from './given.ts';
import { slipping, withOrWithoutRareCases } from './slips.ts';
import { approachSegment } from './solution.ts';

/** The ray of the worked example, along −z from (0, 1.5, 4). */
const straightAhead = (a: Vec3, b: Vec3): Case<Segment> => ({
  ...TIDY,
  pixel: { x: 400, y: 200 },
  eye: vec3(0, 1.5, 4),
  target: vec3(0, 1.5, 0),
  fov: 50,
  given: { a, b },
});

export default defineExercise({
  runtime: 'plain',
  minutes: 12,
  functionName: 'approachSegment',
  parameters: ['ray', 'a', 'b'],
  stage: null,
  solution: approachSegment,
  answer: record({ s: NUMBER, t: NUMBER, gap: NUMBER }),

  given: USUAL,
  cases: [
    straightAhead(USUAL.a, USUAL.b),
    // Nearest at one end.
    straightAhead(vec3(0.5, 1, 1), vec3(1.5, 1, -1)),
    straightAhead(vec3(-1.5, 0.5, -1), vec3(-0.5, 1, 0.5)),
    // Parallel to the ray.
    straightAhead(vec3(0.75, 0.5, 1.5), vec3(0.75, 0.5, -1.5)),
    straightAhead(vec3(-0.5, 1.5, -1), vec3(-0.5, 1.5, 2)),
    // Nearly parallel.
    straightAhead(vec3(0.75, 1.5, 1.5), vec3(0.72, 1.5, -1.5)),
    // Nearest to the ray's line at a place behind its origin.
    straightAhead(vec3(2, 1, 2), vec3(0, 1, 6)),
    straightAhead(vec3(-1, 1, 4.5), vec3(1, 1, 5.5)),
    // Wholly behind, and nearest at one end.
    straightAhead(vec3(1, 1, 4.5), vec3(2, 1, 5.5)),
    // Just in front of the origin, and just behind it.
    straightAhead(vec3(-1, 1, 4 - JUST), vec3(1, 1, 4 - JUST)),
    straightAhead(vec3(-1, 1, 4 + JUST), vec3(1, 1, 4 + JUST)),
  ],
  randomCase(random) {
    const aboveTable = (x: number): Vec3 =>
      vec3(x, random.between(0.2, 1.8, 0.1), random.between(-1.5, 1.5, 0.1));
    const given = {
      a: aboveTable(random.between(-1.8, -0.2, 0.1)),
      b: aboveTable(random.between(0.2, 1.8, 0.1)),
    };
    const situation = { ...untidy(random), worldFromObject: TIDY.worldFromObject };
    return { ...aimedAt(situation, aboveTable(random.between(-1.5, 1.5, 0.07))), given };
  },
  argumentsFor: (situation, { a, b }) => [worldRayOf(situation), a, b],
  show({ s, t, gap }, situation) {
    const { a, b } = segmentIn(situation);
    const onSegment = add(a, scale(subtract(b, a), s));
    const onRay = pointAt(worldRayOf(situation), t);
    const style = { tone: 'yours', shape: 'yours' } as const;
    return {
      // The camera cannot see its own eye, or what is behind it.
      screenMarks:
        t <= 0 &&
        marks.label(situation.pixel, `your t: ${marks.formatNumber(t, 2)}`, {
          ...style,
          side: 'nw',
        }),
      marks: [
        marks.line([onRay, onSegment], { ...style, size: 3, dashed: true }),
        [onRay, onSegment].map((point) => marks.dot(point, style)),
        marks.label(marks.blend(onRay, onSegment, 0.5), `your gap: ${marks.formatNumber(gap, 2)}`, {
          ...style,
          side: 'e',
        }),
      ],
    };
  },

  mistakes: [
    {
      id: 'not-clamped',
      versions: [
        ...withOrWithoutRareCases({ clamps: 'never' }),
        slipping({ clamps: 'only-ahead' }),
      ],
    },
    {
      id: 'clamped-too-late',
      versions: [
        ...withOrWithoutRareCases({ clamps: 'after-t' }),
        ...withOrWithoutRareCases({ clamps: 'last' }),
      ],
    },
    {
      id: 'not-flattened',
      versions: withOrWithoutRareCases({
        fraction: (toOrigin, e) => [dot(toOrigin, e), dot(e, e)],
      }),
    },
    {
      id: 'wrong-divisor',
      versions: [
        (e: Vec3) => dot(e, e),
        (_: Vec3, shadow: Vec3) => length(shadow),
        () => 1,
      ].flatMap((bottomOf) =>
        withOrWithoutRareCases({
          fraction: (toOrigin, e, shadow) => [dot(toOrigin, shadow), bottomOf(e, shadow)],
        }),
      ),
    },
    {
      id: 'backwards',
      versions: [
        ...withOrWithoutRareCases({
          fraction: (toOrigin, _, shadow) => [-dot(toOrigin, shadow), dot(shadow, shadow)],
        }),
        ...withOrWithoutRareCases({ isBackwards: true }),
      ],
    },
    {
      id: 'behind-origin',
      versions: (['kept', 'only-zeroed', 'old-point'] as const).flatMap((behind) =>
        [undefined, true].map((dividesByZero) => slipping({ behind, dividesByZero })),
      ),
    },
    { id: 'parallel', versions: [slipping({ dividesByZero: true })] },
    {
      id: 't-is-distance',
      versions: [undefined, true].map((dividesByZero) => slipping({ tOf: length, dividesByZero })),
    },
    {
      id: 'wrong-gap',
      versions: [
        ...withOrWithoutRareCases({ gapOf: (onRay, onSegment) => distance(onRay, onSegment) ** 2 }),
        ...withOrWithoutRareCases({ gapOf: (_, onSegment, origin) => distance(origin, onSegment) }),
      ],
    },
  ],
});
