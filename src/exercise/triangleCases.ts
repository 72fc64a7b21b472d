// Cases for exercises on one triangle. The model is the unit triangle, and its matrix places the corners.
import { transformPoint, type Mat4 } from '../picker/matrix.ts';
import { solveForWeights } from '../picker/mollerTrumbore.ts';
import type { Ray } from '../picker/ray.ts';
import { blendCorners, type Triangle } from '../picker/triangle.ts';
import { add, cross, normalize, scale, subtract, vec3, type Vec3 } from '../picker/vector.ts';
import type { SecondTrace } from '../figure/model/secondTrace.ts';
import type { Random } from './random.ts';
import type { PlainMistake } from './runtimes/plain/rules.ts';
import {
  aimedAt,
  JUST,
  showAtT,
  stagesOf,
  TIDY,
  untidy,
  worldRayOf,
  type Situation,
} from './situation.ts';

export const UNIT_CORNERS: readonly [Vec3, Vec3, Vec3] = [
  vec3(0, 0, 0),
  vec3(1, 0, 0),
  vec3(0, 1, 0),
];

/** Small enough for any fixed epsilon to lose it, and large enough for exact sums to find it. */
const TINY = 1e-7;

export function placingCorners({ a, b, c }: Triangle): Mat4 {
  const [e1, e2] = [subtract(b, a), subtract(c, a)];
  const normal = normalize(cross(e1, e2));
  const columns = [e1, e2, Number.isNaN(normal.x) ? vec3(0, 0, 1) : normal, a];
  return columns.flatMap(({ x, y, z }, column) => [x, y, z, column === 3 ? 1 : 0]);
}

export function rayAndCorners(situation: Situation): [ray: Ray, a: Vec3, b: Vec3, c: Vec3] {
  const corner = (index: 0 | 1 | 2): Vec3 =>
    transformPoint(situation.worldFromObject, UNIT_CORNERS[index]);
  return [worldRayOf(situation, { isUnit: false }), corner(0), corner(1), corner(2)];
}

/** Draws the point at a result's t. */
export function showHitAtT(hit: { readonly t: number } | null, situation: Situation): SecondTrace {
  return showAtT(worldRayOf(situation, { isUnit: false }), hit && hit.t);
}

const cannotBeSolved = (situation: Situation): boolean =>
  solveForWeights(...rayAndCorners(situation)) === null;

/** Whatever it divides by 0 may come out as NaN or as Infinity, so no one version stands for it. */
export function parallelNotChecked<Hit>(
  solution: (...args: ReturnType<typeof rayAndCorners>) => Hit | null,
  notANumber: Hit,
): PlainMistake<ReturnType<typeof rayAndCorners>, Hit | null> {
  return {
    id: 'parallel-not-checked',
    versions: [(...args) => (solveForWeights(...args) ? solution(...args) : notANumber)],
    recognise: (results) =>
      results.every(
        ({ situation, isRight, got }) => isRight || (Boolean(got) && cannotBeSolved(situation)),
      ),
  };
}

/** The ray runs down the z axis from z = 5. It meets these corners' plane at the weights u and v. */
function straightDown(
  u: number,
  v: number,
  { z = 0, size = 2, isFlipped = false } = {},
): Situation {
  const [e1, e2] = isFlipped
    ? [vec3(0, size, 0), vec3(size, 0, 0)]
    : [vec3(size, 0, 0), vec3(0, size, 0)];
  const a = subtract(vec3(0, 0, z), add(scale(e1, u), scale(e2, v)));
  return {
    ...TIDY,
    pixel: { x: 400, y: 200 },
    worldFromObject: placingCorners({ a, b: add(a, e1), c: add(a, e2) }),
  };
}

const withCorners = (a: Vec3, b: Vec3, c: Vec3): Situation => ({
  ...straightDown(0, 0),
  worldFromObject: placingCorners({ a, b, c }),
});

/** Every number in these is a sum of a few powers of two, so that no method rounds on the edge. */
export const TIDY_TRIANGLE_CASES: readonly Situation[] = [
  straightDown(0.5, 0.25),
  straightDown(0.75, 0.75),
  straightDown(-0.25, 0.5),
  straightDown(0.5, -0.25),
  straightDown(0.5, 0.25, { isFlipped: true }),
  straightDown(0.5, 0.25, { z: 7 }),
  { ...withCorners(vec3(4, 2, 0), vec3(6, 2, 0), vec3(4, 4, 0)), pixel: TIDY.pixel },
  straightDown(0.5, 0.25, { z: 5 }),
  straightDown(0, 0),
  // On each edge, then just outside each, then just behind the origin.
  straightDown(0.5, 0.5),
  straightDown(0, 0.75, { size: 1 }),
  straightDown(0.75, 0, { size: 1, isFlipped: true }),
  straightDown(-JUST, 0.5, { size: 1 }),
  straightDown(0.5, -JUST, { size: 1 }),
  straightDown(0.25, 0.75 + JUST, { size: 1 }),
  straightDown(0.5, 0.25, { z: 5 + JUST }),
  withCorners(vec3(1, 0, 0), vec3(1, 2, 0), vec3(1, 0, 2)),
  withCorners(vec3(0, -1, -1), vec3(0, 1, -1), vec3(0, 0, 1)),
  withCorners(vec3(1, 1, 0), vec3(2, 1, 0), vec3(3, 1, 0)),
  straightDown(0.5, 0.25, { size: 2 ** -24 }),
  straightDown(0.75, 0.75, { size: 2 ** -24 }),
];

/** A triangle that leans, faces either way, and is met at least 0.05 from any edge. */
export function randomTriangleCase(
  random: Random,
  kind = random.oneOf('plain', 'plain', 'plain', 'plain', 'tiny', 'behind'),
): Situation {
  const situation = untidy(random);
  const { worldFromView } = stagesOf(situation);
  const size = kind === 'tiny' ? TINY : 1;
  const centre = vec3(
    random.signed(0, 0.5, 0.1),
    random.between(0, 0.6, 0.1),
    kind === 'behind' ? 3 : -3.5,
  );
  const start = random.between(0, 6, 0.1);
  const turn = random.signed(2.1, 2.1, 1);
  const corner = (index: number): Vec3 => {
    const [angle, reach] = [start + index * turn, random.between(0.6, 1, 0.05)];
    const offset = vec3(
      reach * Math.cos(angle),
      reach * Math.sin(angle),
      random.between(-0.25, 0.25, 0.05),
    );
    return transformPoint(worldFromView, add(centre, scale(offset, size)));
  };
  const triangle = { a: corner(0), b: corner(1), c: corner(2) };
  const [u, v] = [random.between(-0.15, 0.85, 0.1), random.between(-0.1, 0.7, 0.1) || 0.3];
  return {
    ...aimedAt(situation, blendCorners(triangle, u, v)),
    worldFromObject: placingCorners(triangle),
  };
}
