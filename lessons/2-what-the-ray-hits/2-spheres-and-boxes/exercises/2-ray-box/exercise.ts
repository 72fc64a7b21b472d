import {
  transformPoint,
  pointAt,
  add,
  normalize,
  scale,
  vec3,
  type Mat4,
  type Ray,
  type Vec3,
} from '../../../../../src/exercise/helpers.ts';
import {
  defineExercise,
  JUST,
  orNull,
  placed,
  TIDY,
  untidy,
  NUMBER,
  record,
  worldRayOf,
  showAtT,
  type Situation,
} from '../../../../../src/exercise/index.ts';
import type { Case } from '../../../../../src/exercise/exercise.ts';
import { label, ring } from '../../../../../src/figure/model/marks.ts';
import { intersectBox as reference, slabRange, type Box } from '../../../../../src/picker/box.ts';
import type { Range } from '../../../../../src/picker/ray.ts';
import { AXES } from '../../../../../src/picker/vector.ts';
import { intersectBox } from './solution.ts';

const NONE = vec3(0, 0, 0);
const around = (centre: Vec3, size: Vec3): Mat4 => placed(centre, NONE, size);
const tidy = (x: number, y: number, z: number, pixel = { x: 400, y: 200 }): Situation => ({
  ...TIDY,
  pixel,
  worldFromObject: around(vec3(x, y, z), vec3(2, 2, 2)),
});
const SLANTED = { x: 420, y: 180 };

const wholeLine = (ray: Ray, box: Box): Range | null =>
  reference(ray, box, { near: -Infinity, far: Infinity });
const runsAlongAWall = ({ origin, direction }: Ray, { min, max }: Box): boolean =>
  AXES.some((axis) => direction[axis] === 0 && [min[axis], max[axis]].includes(origin[axis]));

/** A version that changes each slab's range, and may test their overlap in its own way. */
const overlapping =
  (
    change: (slab: Range | null, speed: number) => Range | null,
    isHit = ({ near, far }: Range): boolean => near <= far,
  ): typeof intersectBox =>
  (ray, box) => {
    const range = { near: 0, far: Infinity };
    for (const axis of AXES) {
      const slab = change(slabRange(ray, box, axis), ray.direction[axis]);
      if (!slab) return null;
      range.near = Math.max(range.near, slab.near);
      range.far = Math.min(range.far, slab.far);
    }
    return isHit(range) ? range : null;
  };

export default defineExercise({
  title: 'Ray against box',
  minutes: 10,
  task: 'Return the range of t in which the ray is inside the box, or `null` if there is none. From inside the box, `near` is 0. Touching counts: `near` may equal `far`, and a ray may run along a wall. The direction may have any length.',
  hints: [
    'Start with near = 0 and far = Infinity. Each slab can only narrow that.',
    'On each axis, the smaller t is the way in and the larger is the way out.',
    'When the direction is 0 on an axis, do not divide. Check whether the origin is between the walls.',
  ],
  functionName: 'intersectBox',
  parameters: ['ray', 'box'],
  stage: 'intersectBox',
  solution: intersectBox,
  answer: orNull(record({ near: NUMBER, far: NUMBER })),

  /** The direction's length. */
  given: 1,
  cases: [
    tidy(0, 0, 0, SLANTED),
    tidy(3, 0, 0, SLANTED),
    tidy(0, 0, 5, SLANTED),
    tidy(0, 0, 9, SLANTED),
    { ...tidy(0, 0, 0, SLANTED), eye: vec3(-4, -3, -5) },
    tidy(0, 0, 0),
    tidy(3, 0, 0),
    tidy(-3, 0, 0),
    tidy(0, 0, 6),
    { ...tidy(0, 0, 0), worldFromObject: around(NONE, vec3(2, 2, 0)) },
    tidy(1, 0, 0),
    tidy(0, -1, 0),
    // Just outside each of those walls, and just past the box.
    tidy(1 + JUST, 0, 0),
    tidy(0, -1 - JUST, 0),
    tidy(0, 0, 6 + JUST),
    // A short direction, and so a large t.
    { ...tidy(0, 0, 0), given: JUST },
  ],
  randomCase(random) {
    const situation = untidy(random);
    const eachAxis = (draw: () => number): Vec3 => vec3(draw(), draw(), draw());
    const onLine = pointAt(worldRayOf(situation), random.oneOf(4, 4, 4, 0, -3));
    const centre = add(
      onLine,
      eachAxis(() => random.signed(0.01, 0.7, 0.013)),
    );
    return {
      ...situation,
      worldFromObject: around(
        centre,
        eachAxis(() => random.between(0.6, 1.6, 0.1)),
      ),
      given: random.oneOf(1, 0.5, 3),
    };
  },
  argumentsFor(situation, speed) {
    const { origin, direction } = worldRayOf(situation);
    const corner = (half: number): Vec3 =>
      transformPoint(situation.worldFromObject, vec3(half, half, half));
    return [
      { origin, direction: scale(direction, speed) },
      { min: corner(-0.5), max: corner(0.5) },
    ];
  },
  show(range, situation) {
    const speed = (situation as Case<number>).given ?? 1;
    const wayOut = range && pointAt(worldRayOf(situation), speed * range.far);
    const marks = wayOut && [
      ring(wayOut, { tone: 'yours' }),
      label(wayOut, 'your far', { tone: 'yours', side: 'n' }),
    ];
    return { ...showAtT(worldRayOf(situation), range && speed * range.near), marks };
  },

  mistakes: [
    {
      id: 'zero-times-infinity',
      name: 'A ray along a wall goes wrong',
      why: 'Everything else is right. When the origin is on a wall and the direction is 0 on that axis, the ray is in the slab. Dividing there gives 0 ÷ 0 or 0 × ∞, and both are NaN.',
      symptom: 'A thin line of pixels misses, with a camera that is exactly in line with the box.',
      versions: [null, { near: NaN, far: NaN }].map(
        (result) => (ray: Ray, box: Box) =>
          runsAlongAWall(ray, box) ? result : intersectBox(ray, box),
      ),
    },
    {
      id: 'negative-t',
      name: 'The range reaches behind the origin',
      why: 'Your range belongs to the whole line. A ray starts at t = 0, so that is one more way in.',
      symptom: 'Boxes behind the camera are hit, and near is negative from inside.',
      versions: [wholeLine, (ray, box) => intersectBox(ray, box) && wholeLine(ray, box)],
    },
    {
      id: 'origin-inside',
      name: 'A ray from inside misses',
      why: 'From inside, the way in is behind the origin, but the way out is ahead. The box is behind only when the way out is negative too.',
      symptom: 'A model cannot be picked while the camera is inside its bounds.',
      versions: [
        (ray, box) => ((wholeLine(ray, box)?.near ?? -1) < 0 ? null : intersectBox(ray, box)),
      ],
    },
    {
      id: 'walls-not-ordered',
      name: 'The min wall is always taken for the way in',
      why: 'That holds only where the direction is positive. A ray that goes the other way meets the max wall first.',
      symptom: 'Boxes can be picked from one side only.',
      versions: [
        (ray, box) =>
          AXES.some((axis) => ray.direction[axis] < 0) ? null : intersectBox(ray, box),
        overlapping((slab, speed) =>
          slab && speed < 0 ? { near: slab.far, far: slab.near } : slab,
        ),
      ],
    },
    {
      id: 'zero-direction',
      name: 'With a direction of 0, the origin is not checked',
      why: 'On such an axis the ray stays where it starts. Between the walls, the slab allows every t. Outside them, it allows none.',
      symptom: 'Picking goes wrong while the camera looks straight along an axis.',
      versions: [
        overlapping((slab) => slab ?? { near: -Infinity, far: Infinity }),
        overlapping((slab, speed) => (speed === 0 ? null : slab)),
      ],
    },
    {
      id: 'far-starts-at-zero',
      name: 'far starts at 0',
      why: 'Each slab can only make far smaller. Before the first, the ray has no end.',
      symptom: 'A box is hit only from inside.',
      versions: [(ray, box) => reference(ray, box, { near: 0, far: 0 })],
    },
    {
      id: 'overlap-not-tested',
      name: 'A range is returned for a miss',
      why: 'If the last way in comes after the first way out, the ray is never in all three slabs at once.',
      symptom: 'Every box is hit, wherever you point.',
      versions: [
        overlapping(
          (slab) => slab,
          () => true,
        ),
      ],
    },
    {
      id: 'touching-excluded',
      name: 'Touching is refused',
      why: 'Everything else is right. A box may be flat, and then the way in is also the way out.',
      symptom: 'A floor or a wall cannot be picked.',
      versions: [
        overlapping(
          (slab) => slab,
          ({ near, far }) => near < far,
        ),
      ],
    },
    {
      id: 'normalised',
      name: 'The direction is normalised',
      why: "That changes the unit of t. In object space, t is the world's distance only if the direction is left as it is.",
      symptom: 'A scaled model is picked in front of a nearer one.',
      versions: [(ray, box) => intersectBox({ ...ray, direction: normalize(ray.direction) }, box)],
    },
  ],
});
