import { add, pointAt, scale, subtract, vec3, type Ray, type Vec3 } from '#picker';
import {
  aimedAt,
  defineExercise,
  JUST,
  orNull,
  placed,
  TIDY,
  untidy,
  VEC3,
  worldRayOf,
} from '#kit/exercise';
import { label } from '#kit/figure';
import { ghost } from '../../marks/ghost.ts';
import { DRAG_VIEW, pressOf, USUAL_REACH } from './given.ts';
import { dragTo } from './solution.ts';

type Version = typeof dragTo;
/** Where the ray meets the level plane at this height. */
type AtHeight = (ray: Ray, y: number) => Vec3 | null;

const meeting =
  (misses: (t: number, ray: Ray) => boolean): AtHeight =>
  (ray, y) => {
    const t = (y - ray.origin.y) / ray.direction.y;
    return misses(t, ray) ? null : pointAt(ray, t);
  };
const CAREFULLY = meeting((t, ray) => ray.direction.y === 0 || t < 0);
const EVEN_IF_LEVEL = meeting((t) => t < 0);

/** Someone who slips in the main case may not have thought of a level ray either. */
const eitherWay = (versions: (atHeight: AtHeight) => Version[]): Version[] =>
  [CAREFULLY, EVEN_IF_LEVEL].flatMap(versions);

const plus = (point: Vec3 | null, offset: Vec3): Vec3 | null => point && add(point, offset);
const lowered = (point: Vec3 | null, y: number): Vec3 | null => point && { ...point, y };

/** Right, but for how the plane is met. */
const dragging =
  (atHeight: AtHeight): Version =>
  (position, grabbed, ray) =>
    plus(atHeight(ray, grabbed.y), subtract(position, grabbed));

/** Right, but for the formula for t. With and without the test for a level ray. */
const solving = (tOf: (ray: Ray, y: number) => number): Version[] =>
  [true, false].map((checksLevel) =>
    dragging((ray, y) => {
      const t = tOf(ray, y);
      return (checksLevel && ray.direction.y === 0) || t < 0 ? null : pointAt(ray, t);
    }),
  );

const LOOKING_DOWN = { ...TIDY, ...DRAG_VIEW };
const LOOKING_LEVEL = { ...TIDY, eye: vec3(0, 2, 5), target: vec3(0, 2, 0) };
const FROM_BELOW = { ...TIDY, eye: vec3(0, 0.25, 3), target: vec3(0, 0.25, 0) };
const JUST_ABOVE = USUAL_REACH.y + JUST / 4;
const SKIMMING = { ...TIDY, eye: vec3(0, JUST_ABOVE, 3), target: vec3(0, JUST_ABOVE, 0) };

export default defineExercise({
  runtime: 'plain',
  minutes: 6,
  functionName: 'dragTo',
  parameters: ['position', 'grabbed', 'ray'],
  stage: null,
  solution: dragTo,
  answer: orNull(VEC3),

  given: USUAL_REACH,
  cases: [
    aimedAt(LOOKING_DOWN, vec3(1.1, USUAL_REACH.y, 0.55)),
    // The pointer has not moved, so the unit must not.
    aimedAt(LOOKING_DOWN, pressOf(TIDY.worldFromObject, USUAL_REACH).grabbed),
    // Above the horizon, twice, then on it.
    { ...LOOKING_LEVEL, pixel: { x: 600, y: 100 } },
    { ...LOOKING_LEVEL, pixel: { x: 300, y: 150 } },
    { ...LOOKING_LEVEL, pixel: { x: 600, y: 200 } },
    // The eye is lower than the grabbed point. Two rays rise to the plane, and two are level.
    { ...FROM_BELOW, pixel: { x: 450, y: 150 } },
    { ...FROM_BELOW, pixel: { x: 330, y: 170 } },
    { ...FROM_BELOW, pixel: { x: 450, y: 200 } },
    { ...FROM_BELOW, pixel: { x: 330, y: 200 } },
    // Just under the horizon.
    { ...LOOKING_LEVEL, pixel: { x: 400, y: 200.125 } },
    // The eye is just above the plane, which is then just ahead on one ray and just behind on the other.
    { ...SKIMMING, pixel: { x: 400, y: 300 } },
    { ...SKIMMING, pixel: { x: 400, y: 100 } },
  ],
  randomCase(random) {
    const shift = vec3(
      random.signed(0.1, 0.8, 0.1),
      random.between(0.1, 0.4, 0.1),
      random.signed(0.1, 0.6, 0.1),
    );
    const worldFromObject = placed(shift, vec3(0, 0, 0), vec3(1, 1, 1));
    const given = vec3(
      random.signed(0.04, 0.1, 0.01),
      random.between(0.2, 0.75, 0.05),
      random.signed(0.04, 0.1, 0.01),
    );
    const situation = untidy(random);
    const eye = { ...situation.eye, y: random.between(2, 3.5, 0.1) };
    const to = vec3(random.signed(0, 1, 0.1), shift.y + given.y, random.signed(0, 1, 0.1));
    return { ...aimedAt({ ...situation, eye, worldFromObject }, to), given };
  },
  argumentsFor(situation, reach) {
    const { position, grabbed } = pressOf(situation.worldFromObject, reach);
    return [position, grabbed, worldRayOf(situation)];
  },
  show(position, { pixel, eye }) {
    const style = { tone: 'yours', side: 'se' } as const;
    if (!position) return { screenMarks: label(pixel, 'yours: null', style) };
    return {
      marks: [ghost(position, eye, { ...style, size: 3 }), label(position, 'yours', style)],
    };
  },

  mistakes: [
    {
      id: 'ground-hit',
      versions: eitherWay((atHeight) => [
        (position, _, ray) => atHeight(ray, position.y),
        (_, __, ray) => atHeight(ray, 0),
      ]),
    },
    {
      id: 'no-offset',
      versions: eitherWay((atHeight) => [
        (_, grabbed, ray) => atHeight(ray, grabbed.y),
        (position, grabbed, ray) => lowered(atHeight(ray, grabbed.y), position.y),
      ]),
    },
    {
      id: 'offset-reversed',
      versions: eitherWay((atHeight) => [
        (position, grabbed, ray) => plus(atHeight(ray, grabbed.y), subtract(grabbed, position)),
        (position, grabbed, ray) =>
          lowered(plus(atHeight(ray, grabbed.y), subtract(grabbed, position)), position.y),
      ]),
    },
    {
      id: 'ground-plane',
      versions: eitherWay((atHeight) =>
        [(position: Vec3) => position.y, () => 0].flatMap((height): Version[] => {
          const moved: Version = (position, grabbed, ray) =>
            plus(atHeight(ray, height(position)), subtract(position, grabbed));
          return [moved, (position, ...rest) => lowered(moved(position, ...rest), position.y)];
        }),
      ),
    },
    {
      id: 'behind-the-eye',
      versions: [
        ...[meeting(() => false), meeting((_, ray) => ray.direction.y === 0)].map(dragging),
        ...solving(({ origin, direction }, y) => Math.abs((y - origin.y) / direction.y)),
      ],
    },
    { id: 'parallel-not-checked', versions: [dragging(EVEN_IF_LEVEL)] },
    {
      id: 'rising-ray-refused',
      versions: [
        meeting((t, ray) => ray.direction.y >= 0 || t < 0),
        meeting((_, ray) => ray.direction.y >= 0),
      ].map(dragging),
    },
    {
      id: 't-reversed',
      versions: eitherWay((atHeight) => [
        dragging((ray, y) => atHeight(ray, 2 * ray.origin.y - y)),
      ]),
    },
    {
      id: 'height-lost',
      versions: eitherWay((atHeight) => [(...args) => lowered(dragging(atHeight)(...args), 0)]),
    },
    {
      id: 'miss-not-null',
      versions: eitherWay((atHeight) => [
        (position, ...rest) => dragging(atHeight)(position, ...rest) ?? position,
      ]),
    },
    {
      id: 'origin-left-out',
      versions: [
        ...eitherWay((atHeight) => [
          dragging((ray, y) => plus(atHeight(ray, y), scale(ray.origin, -1))),
          dragging((ray, y) => atHeight({ ...ray, origin: vec3(0, 0, 0) }, y)),
        ]),
        ...solving(({ direction }, y) => y / direction.y),
        ...solving(({ direction }, y) => -y / direction.y),
      ],
    },
    {
      id: 't-miscounted',
      versions: [
        ...solving(({ origin, direction }, y) => y - origin.y / direction.y),
        ...solving(({ origin, direction }, y) => (y - origin.y) * direction.y),
        ...solving(({ origin, direction }, y) => direction.y / (y - origin.y)),
        ...solving(({ origin, direction }, y) => (y + origin.y) / direction.y),
      ],
    },
    {
      id: 'z-for-up',
      versions: [
        (position, grabbed, ray) => {
          const t = (grabbed.z - ray.origin.z) / ray.direction.z;
          return t < 0 ? null : add(pointAt(ray, t), subtract(position, grabbed));
        },
      ],
    },
    {
      id: 'falling-ray-refused',
      versions: [dragging(meeting((t, ray) => ray.direction.y <= 0 || t < 0))],
    },
    {
      id: 'front-for-behind',
      versions: [meeting((t, ray) => ray.direction.y === 0 || t > 0), meeting((t) => t > 0)].map(
        dragging,
      ),
    },
    {
      id: 'half-an-offset',
      versions: eitherWay((atHeight) => [
        (position, grabbed, ray) => plus(atHeight(ray, grabbed.y), position),
        (_, grabbed, ray) => plus(atHeight(ray, grabbed.y), scale(grabbed, -1)),
      ]),
    },
  ],
});
