import {
  add,
  pointAt,
  scale,
  subtract,
  vec3,
  type Ray,
  type Vec3,
} from '../../../../../src/exercise/helpers.ts';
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
} from '../../../../../src/exercise/index.ts';
import { label } from '../../../../../src/figure/model/marks.ts';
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
  title: 'Drag with an offset',
  minutes: 6,
  task: "A unit stood at `position` when it was grabbed at the point `grabbed`. The pointer's ray is now `ray`. Return the unit's new position: at the same height, with the grabbed point on the ray. Return `null` if the ray misses the plane. All are in world space, with y up.",
  hints: [
    'Find the t at which the ray has the same y as `grabbed`. When is there no such t?',
    'If the ray still passes through `grabbed`, the answer must be `position`.',
  ],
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
      name: 'The unit is put where the ray meets the ground',
      why: 'The ray passes through the grabbed point, and meets the ground behind the unit. Meet the plane at the grabbed height, and keep the offset.',
      symptom: 'The unit jumps away from the camera as the drag starts.',
      versions: eitherWay((atHeight) => [
        (position, _, ray) => atHeight(ray, position.y),
        (_, __, ray) => atHeight(ray, 0),
      ]),
    },
    {
      id: 'no-offset',
      name: 'The offset is left out',
      why: "You found where the grabbed point goes. The unit's position is as far from there as it was at the press.",
      symptom: 'The unit hops into the air, or sideways, as the drag starts.',
      versions: eitherWay((atHeight) => [
        (_, grabbed, ray) => atHeight(ray, grabbed.y),
        (position, grabbed, ray) => lowered(atHeight(ray, grabbed.y), position.y),
      ]),
    },
    {
      id: 'offset-reversed',
      name: 'The offset points the wrong way',
      why: 'It must lead from the grabbed point to the position.',
      symptom: 'The unit floats above the pointer.',
      versions: eitherWay((atHeight) => [
        (position, grabbed, ray) => plus(atHeight(ray, grabbed.y), subtract(grabbed, position)),
        (position, grabbed, ray) =>
          lowered(plus(atHeight(ray, grabbed.y), subtract(grabbed, position)), position.y),
      ]),
    },
    {
      id: 'ground-plane',
      name: 'The plane is at the wrong height',
      why: 'The offset is right, but you add it to a point on the ground. The grabbed point moves at its own height.',
      symptom: 'The unit slips from under the pointer, or sinks into the ground.',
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
      name: 'A miss is not noticed',
      why: 'A ray that points away from the plane gives a negative t. That point is behind the eye, and is no hit.',
      symptom: 'The unit vanishes when the pointer crosses the horizon.',
      versions: [
        ...[meeting(() => false), meeting((_, ray) => ray.direction.y === 0)].map(dragging),
        ...solving(({ origin, direction }, y) => Math.abs((y - origin.y) / direction.y)),
      ],
    },
    {
      id: 'parallel-not-checked',
      name: 'A level ray is not noticed',
      why: 'It never meets the plane. Dividing by 0 gives an infinite t, which may be positive.',
      symptom: 'The unit vanishes when the pointer is exactly on the horizon.',
      versions: [dragging(EVEN_IF_LEVEL)],
    },
    {
      id: 'rising-ray-refused',
      name: 'A rising ray is taken for a miss',
      why: 'The eye may be lower than the grabbed point. Then a rising ray does meet the plane. Look at the sign of t.',
      symptom: 'From a low camera, a unit cannot be dragged by its head.',
      versions: [
        meeting((t, ray) => ray.direction.y >= 0 || t < 0),
        meeting((_, ray) => ray.direction.y >= 0),
      ].map(dragging),
    },
    {
      id: 't-reversed',
      name: 't has the wrong sign',
      why: 'The gap to close runs from the origin to the plane. Yours runs the other way.',
      symptom: 'The unit cannot be dragged while the pointer is on the ground.',
      versions: eitherWay((atHeight) => [
        dragging((ray, y) => atHeight(ray, 2 * ray.origin.y - y)),
      ]),
    },
    {
      id: 'height-lost',
      name: 'The unit is put at y = 0',
      why: 'The ground may be higher than that. The offset already brings the unit back to its own height.',
      symptom: 'A unit on raised ground sinks into it.',
      versions: eitherWay((atHeight) => [(...args) => lowered(dragging(atHeight)(...args), 0)]),
    },
    {
      id: 'miss-not-null',
      name: 'A miss gives the old position',
      why: 'That is where the unit stood at the press, so it would jump back. Return `null`, and the game leaves it where it is now.',
      symptom: 'The unit snaps back when the pointer crosses the horizon.',
      versions: eitherWay((atHeight) => [
        (position, ...rest) => dragging(atHeight)(position, ...rest) ?? position,
      ]),
    },
    {
      id: 'origin-left-out',
      name: "The ray's origin is left out",
      why: "The ray starts at the eye, not at the world's origin. That counts twice: in the height that it has to cover, and in the point that it reaches.",
      symptom: 'The unit jumps far from the pointer, or cannot be dragged at all.',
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
      name: 't is not the number of steps to the plane',
      why: "Each step changes the height by the direction's y. Find the whole gap in height first, and then how many of those steps fit into it.",
      symptom: 'The unit floats or sinks, and does not stay under the pointer.',
      versions: [
        ...solving(({ origin, direction }, y) => y - origin.y / direction.y),
        ...solving(({ origin, direction }, y) => (y - origin.y) * direction.y),
        ...solving(({ origin, direction }, y) => direction.y / (y - origin.y)),
        ...solving(({ origin, direction }, y) => (y + origin.y) / direction.y),
      ],
    },
    {
      id: 'z-for-up',
      name: 'The plane stands upright',
      why: 'You meet a plane of constant z. Here y is up, so a level plane has a constant y.',
      symptom: 'The unit climbs into the air as the pointer goes up.',
      versions: [
        (position, grabbed, ray) => {
          const t = (grabbed.z - ray.origin.z) / ray.direction.z;
          return t < 0 ? null : add(pointAt(ray, t), subtract(position, grabbed));
        },
      ],
    },
    {
      id: 'falling-ray-refused',
      name: 'A falling ray is taken for a miss',
      why: 'A ray that looks down has a negative y, and that is the usual case. Only a y of 0 is level. If you allow a tolerance, allow it on both sides.',
      symptom: 'A unit cannot be dragged from above.',
      versions: [dragging(meeting((t, ray) => ray.direction.y <= 0 || t < 0))],
    },
    {
      id: 'front-for-behind',
      name: 'Hits and misses are swapped',
      why: 'A positive t lies in front of the eye. That is the one to keep.',
      symptom: 'The unit moves only while the pointer is above the horizon.',
      versions: [meeting((t, ray) => ray.direction.y === 0 || t > 0), meeting((t) => t > 0)].map(
        dragging,
      ),
    },
    {
      id: 'half-an-offset',
      name: 'Only half of the offset is used',
      why: 'You found where the grabbed point goes. The offset is the step from `grabbed` to `position`, so it needs both of them.',
      symptom:
        'The unit jumps as the drag starts, by more the farther it is from the middle of the world.',
      versions: eitherWay((atHeight) => [
        (position, grabbed, ray) => plus(atHeight(ray, grabbed.y), position),
        (_, grabbed, ray) => plus(atHeight(ray, grabbed.y), scale(grabbed, -1)),
      ]),
    },
  ],
});
