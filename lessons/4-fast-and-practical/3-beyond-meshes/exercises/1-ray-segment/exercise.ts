import {
  add,
  distance,
  dot,
  length,
  pointAt,
  scale,
  subtract,
  vec3,
  type Vec3,
} from '../../../../../src/exercise/helpers.ts';
import {
  aimedAt,
  defineExercise,
  JUST,
  NUMBER,
  record,
  TIDY,
  untidy,
  worldRayOf,
} from '../../../../../src/exercise/index.ts';
import type { Case } from '../../../../../src/exercise/exercise.ts';
import { blend } from '../../../../../src/figure/model/blend.ts';
import { formatNumber } from '../../../../../src/figure/model/format.ts';
import * as marks from '../../../../../src/figure/model/marks.ts';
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
  title: 'A ray passes a segment',
  minutes: 12,
  task: "Find where `ray` comes closest to the segment from `a` to `b`. Return the segment's `s`, from 0 to 1, the ray's `t`, which is never negative, and the `gap` between those two points. The ray's direction has length 1. If the segment is parallel to the ray and in front of it, take `s` = 0.",
  hints: [
    'Work in this order: the shadow of the edge, `s`, the clamp, the point, `t`, the gap.',
    '`scale(d, dot(e, d))` is the part of `e` that runs along the ray.',
    'Leave the two rare cases until last: a shadow of no length, and a negative `t`.',
  ],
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
        marks.label(situation.pixel, `your t: ${formatNumber(t, 2)}`, { ...style, side: 'nw' }),
      marks: [
        marks.line([onRay, onSegment], { ...style, size: 3, dashed: true }),
        [onRay, onSegment].map((point) => marks.dot(point, style)),
        marks.label(blend(onRay, onSegment, 0.5), `your gap: ${formatNumber(gap, 2)}`, {
          ...style,
          side: 'e',
        }),
      ],
    };
  },

  mistakes: [
    {
      id: 'not-clamped',
      name: 's is not clamped',
      why: 'You found the nearest point of the endless line through `a` and `b`. The segment stops at its ends.',
      symptom: 'A line is picked in the empty space beyond its ends.',
      versions: [
        ...withOrWithoutRareCases({ clamps: 'never' }),
        slipping({ clamps: 'only-ahead' }),
      ],
    },
    {
      id: 'clamped-too-late',
      name: 's is clamped too late',
      why: 'Your `t` still belongs to the point from before the clamp. Clamping moves the point, and the ray is nearest to the new one somewhere else.',
      symptom: 'Near its ends, a line is picked at the wrong distance.',
      versions: [
        ...withOrWithoutRareCases({ clamps: 'after-t' }),
        ...withOrWithoutRareCases({ clamps: 'last' }),
      ],
    },
    {
      id: 'not-flattened',
      name: 'The point is nearest to the origin, not to the ray',
      why: 'Distance along the ray must not count. Take that part out of the edge before you look for `s`.',
      symptom: 'A line that runs away from the camera can be picked only at one place.',
      versions: withOrWithoutRareCases({
        fraction: (toOrigin, e) => [dot(toOrigin, e), dot(e, e)],
      }),
    },
    {
      id: 'wrong-divisor',
      name: 's is divided by the wrong thing',
      why: "The top of your fraction is right. The bottom must be the square of the shadow's length: not the length itself, and not the whole edge's.",
      symptom: 'The picked point slides along the line faster or slower than the pointer.',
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
      name: 's has the wrong sign',
      why: '`s` counts from `a`. So measure from `a` to the origin, and from `a` to `b`. One of yours runs the other way.',
      symptom: 'A line can be picked only near its first end.',
      versions: [
        ...withOrWithoutRareCases({
          fraction: (toOrigin, _, shadow) => [-dot(toOrigin, shadow), dot(shadow, shadow)],
        }),
        ...withOrWithoutRareCases({ isBackwards: true }),
      ],
    },
    {
      id: 'behind-origin',
      name: 'A point behind the ray is not dealt with',
      why: 'A ray has no negative `t`. When yours is, the ray is nearest at its origin, and another point of the segment may be nearest to that. Find that point, and measure the gap to it.',
      symptom: 'A line that runs past the camera reports a point behind it.',
      versions: (['kept', 'only-zeroed', 'old-point'] as const).flatMap((behind) =>
        [false, true].map((dividesByZero) => slipping({ behind, dividesByZero })),
      ),
    },
    {
      id: 'parallel',
      name: 'A parallel segment gives NaN',
      why: 'Seen along the ray it is only a dot, so you divide 0 by 0. `Math.min` and `Math.max` let NaN through.',
      symptom: 'A line that points straight at the camera cannot be picked.',
      versions: [slipping({ dividesByZero: true })],
    },
    {
      id: 't-is-distance',
      name: "t is the distance to the segment's point",
      why: 'That point lies beside the ray. `t` counts only the part of the way that runs along the direction.',
      symptom: 'A line is hit a little too far away.',
      versions: [false, true].map((dividesByZero) => slipping({ tOf: length, dividesByZero })),
    },
    {
      id: 'wrong-gap',
      name: 'The gap is measured wrongly',
      why: '`s` and `t` are right. The gap is the distance between the two points that they name: not its square, and not the distance from the origin.',
      symptom: 'The threshold is not the width that you set.',
      versions: [
        ...withOrWithoutRareCases({ gapOf: (onRay, onSegment) => distance(onRay, onSegment) ** 2 }),
        ...withOrWithoutRareCases({ gapOf: (_, onSegment, origin) => distance(origin, onSegment) }),
      ],
    },
  ],
});
