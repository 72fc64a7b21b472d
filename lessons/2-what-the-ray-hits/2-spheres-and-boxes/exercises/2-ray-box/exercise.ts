import {
  add,
  AXES,
  normalize,
  pointAt,
  scale,
  slabRange,
  transformPoint,
  vec3,
  type Box,
  type Mat4,
  type Range,
  type Ray,
  type Vec3,
} from '#picker';
import {
  composable,
  defineExercise,
  inParts,
  JUST,
  NUMBER,
  orNull,
  placed,
  record,
  showAtT,
  TIDY,
  untidy,
  worldRayOf,
  type Case,
  type Situation,
} from '#kit/exercise';
import { label, ring } from '#kit/figure';
import { intersectBox as solution } from './solution.ts';

const intersectBox = composable(solution);

const NONE = vec3(0, 0, 0);
const around = (centre: Vec3, size: Vec3): Mat4 => placed(centre, NONE, size);
const tidy = (x: number, y: number, z: number, pixel = { x: 400, y: 200 }): Situation => ({
  ...TIDY,
  pixel,
  worldFromObject: around(vec3(x, y, z), vec3(2, 2, 2)),
});
const SLANTED = { x: 420, y: 180 };

const runsAlongAWall = ({ origin, direction }: Ray, { min, max }: Box): boolean =>
  AXES.some((axis) => direction[axis] === 0 && [min[axis], max[axis]].includes(origin[axis]));

interface Way {
  readonly start?: Range;
  readonly change?: (slab: Range | null, speed: number) => Range | null;
  readonly isHit?: (overlap: Range) => boolean;
}

const overlapping = inParts((way: Way): typeof intersectBox => (ray, box) => {
  const { start = { near: 0, far: Infinity }, change = (slab: Range | null) => slab } = way;
  const { isHit = ({ near, far }) => near <= far } = way;
  const range = { ...start };
  for (const axis of AXES) {
    const slab = change(slabRange(ray, box, axis), ray.direction[axis]);
    if (!slab) return null;
    range.near = Math.max(range.near, slab.near);
    range.far = Math.min(range.far, slab.far);
  }
  return isHit(range) ? range : null;
});
const wholeLine = overlapping({ start: { near: -Infinity, far: Infinity } });

export default defineExercise({
  runtime: 'plain',
  minutes: 10,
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
      versions: [null, { near: NaN, far: NaN }].map(
        (result) => (ray: Ray, box: Box) =>
          runsAlongAWall(ray, box) ? result : intersectBox(ray, box),
      ),
    },
    {
      id: 'negative-t',
      versions: [wholeLine, (ray, box) => intersectBox(ray, box) && wholeLine(ray, box)],
    },
    {
      id: 'origin-inside',
      versions: [
        (ray, box) => ((wholeLine(ray, box)?.near ?? -1) < 0 ? null : intersectBox(ray, box)),
      ],
    },
    {
      id: 'walls-not-ordered',
      versions: [
        (ray, box) =>
          AXES.some((axis) => ray.direction[axis] < 0) ? null : intersectBox(ray, box),
        overlapping({
          change: (slab, speed) => (slab && speed < 0 ? { near: slab.far, far: slab.near } : slab),
        }),
      ],
    },
    {
      id: 'zero-direction',
      versions: [
        overlapping({ change: (slab) => slab ?? { near: -Infinity, far: Infinity } }),
        overlapping({ change: (slab, speed) => (speed === 0 ? null : slab) }),
      ],
    },
    {
      id: 'far-starts-at-zero',
      versions: [overlapping({ start: { near: 0, far: 0 } })],
    },
    {
      id: 'overlap-not-tested',
      versions: [overlapping({ isHit: () => true })],
    },
    {
      id: 'touching-excluded',
      versions: [overlapping({ isHit: ({ near, far }) => near < far })],
    },
    {
      id: 'normalised',
      versions: [(ray, box) => intersectBox({ ...ray, direction: normalize(ray.direction) }, box)],
    },
  ],
});
