import {
  add,
  distance,
  dot,
  entry,
  pointAt,
  scale,
  subtract,
  transformPoint,
  vec3,
  type Mat4,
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
  showAtT,
  TIDY,
  untidy,
  worldRayOf,
  type Situation,
} from '#kit/exercise';
import { intersectSphere as solution } from './solution.ts';

const intersectSphere = composable(solution);

const NONE = vec3(0, 0, 0);
const ball = (centre: Vec3, radius: number): Mat4 =>
  placed(centre, NONE, vec3(radius, radius, radius));
const straightAt = (centre: Vec3, radius: number): Situation => ({
  ...TIDY,
  pixel: { x: 400, y: 200 },
  worldFromObject: ball(centre, radius),
});

interface Way {
  /** -1 takes the vector from the centre to the origin. */
  readonly sign?: number;
  readonly isMiss?: (radius: number, k: number) => boolean;
  readonly half?: (radius: number, k: number) => number;
  readonly choose?: (near: number, far: number) => number | null;
}

const solving = inParts((way: Way): typeof intersectSphere => (ray, centre, radius) => {
  const { sign = 1, isMiss = (r, k) => k > r, half = (r, k) => Math.sqrt(r * r - k * k) } = way;
  const { choose = (...roots) => roots.find((t) => t >= 0) ?? null } = way;
  const m = sign * dot(subtract(centre, ray.origin), ray.direction);
  const k = distance(pointAt(ray, m), centre);
  return isMiss(radius, k) ? null : choose(m - half(radius, k), m + half(radius, k));
});
const choosing = (choose: Required<Way>['choose']): typeof intersectSphere => solving({ choose });

export default defineExercise({
  runtime: 'plain',
  minutes: 8,
  functionName: 'intersectSphere',
  parameters: ['ray', 'centre', 'radius'],
  stage: null,
  solution: intersectSphere,
  answer: orNull(NUMBER),

  given: null,
  cases: [
    straightAt(NONE, 2),
    straightAt(vec3(1.5, 0, 0), 2.5),
    straightAt(vec3(3, 0, 0), 2),
    straightAt(vec3(0, 0, 4), 2),
    straightAt(vec3(0, 0, 6), 2),
    straightAt(vec3(0, 0, 9), 2),
    straightAt(vec3(2, 0, 0), 2),
    straightAt(vec3(0, 0, 3), 2),
    straightAt(vec3(0, 0, 7), 2),
    straightAt(vec3(0, -1, 1), 1),
    // Just beside it, just inside it, and just past it.
    straightAt(vec3(2 + JUST, 0, 0), 2),
    straightAt(vec3(0, 0, 3 + JUST), 2),
    straightAt(vec3(0, 0, 7 + JUST), 2),
  ],
  randomCase(random) {
    const situation = untidy(random);
    const radius = random.between(0.4, 0.9, 0.05);
    const along = random.oneOf(4, 4, 4, 0.1, -0.1, -3);
    const aside = scale(
      vec3(random.signed(0, 1, 0.013), random.signed(0, 1, 0.017), random.signed(0, 1, 0.019)),
      radius * random.oneOf(0, 0.8, 0.8),
    );
    return {
      ...situation,
      worldFromObject: ball(add(pointAt(worldRayOf(situation), along), aside), radius),
    };
  },
  argumentsFor: (situation) => [
    worldRayOf(situation),
    transformPoint(situation.worldFromObject, NONE),
    entry(situation.worldFromObject, 0, 0),
  ],
  show: (t, situation) => showAtT(worldRayOf(situation), t),

  mistakes: [
    {
      id: 'far-root',
      versions: [choosing((_, far) => far), choosing((_, far) => (far >= 0 ? far : null))],
    },
    {
      id: 'origin-inside',
      versions: [
        choosing((near) => (near >= 0 ? near : null)),
        choosing((near, far) => (near + far < 0 ? null : near >= 0 ? near : far)),
      ],
    },
    {
      id: 'negative-t',
      versions: [
        choosing((near) => near),
        choosing((near, far) => (near >= 0 ? near : far)),
        choosing((near, far) => (far < 0 ? null : near)),
      ],
    },
    {
      id: 'closest-point',
      versions: [
        choosing((near, far) => (near + far) / 2),
        choosing((near, far) => (near + far >= 0 ? (near + far) / 2 : null)),
      ],
    },
    {
      id: 'centre-reversed',
      versions: [
        solving({ sign: -1 }),
        // In the quadratic formula, the same sign mirrors the sphere through the origin.
        (ray, centre, radius) =>
          intersectSphere(ray, subtract(scale(ray.origin, 2), centre), radius),
      ],
    },
    {
      id: 'wrong-half',
      versions: [
        solving({ half: (r, k) => r * r - k * k }),
        solving({ half: (r, k) => Math.hypot(r, k) }),
        solving({ half: (r, k) => r - k }),
        (ray, centre, radius) => intersectSphere(ray, centre, Math.sqrt(radius)),
      ],
    },
    {
      id: 'caret-for-power',
      versions: [
        solving({ half: (r, k) => Math.sqrt(r ^ (2 - k) ^ 2) }),
        solving({ half: (r, k) => Math.sqrt((r ^ 2) - (k ^ 2)) }),
      ],
    },
    {
      id: 'touching-excluded',
      versions: [
        solving({ isMiss: (r, k) => k >= r }),
        choosing((near, far) => [near, far].find((t) => t > 0) ?? null),
      ],
    },
  ],
});
