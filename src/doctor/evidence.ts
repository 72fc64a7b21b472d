// What someone's program gave, and whether a way of working the click would give the same.
import { transformPoint } from '../picker/matrix.ts';
import { normalizeRay, pointAt, type Ray } from '../picker/ray.ts';
import { stepsAlong } from '../picker/segment.ts';
import {
  distance,
  isFiniteVector,
  length,
  normalize,
  subtract,
  vec3,
  type Vec3,
} from '../picker/vector.ts';
import { hittingRay, type Click, type Worked } from './work.ts';

export interface Reading {
  /** NaN, if that is what the program gave. */
  readonly values: readonly number[];
  readonly decimals: number;
}

/** In the order of the pick. The ray and the point are in world space. */
export const CLUES = ['ndc', 'origin', 'direction', 'point', 'distance'] as const;
export type Clue = (typeof CLUES)[number];
export type Evidence = Readonly<Partial<Record<Clue, Reading>>>;

/** `exact` allows only for 32-bit sums. `rounded` also allows for the digits that were left off.
 * `rough` does so even for one decimal. */
export type Precision = 'exact' | 'rounded' | 'rough';

const SUMS = 1e-5;

export const asVec3 = ({ values: [x = NaN, y = NaN, z = 0] }: Reading): Vec3 => vec3(x, y, z);

/** One decimal is far more often a tidy number than a rounded one. */
const roundingOf = ({ decimals }: Reading, precision: Precision): number =>
  precision === 'exact' ? 0 : 0.5 * 10 ** -Math.max(precision === 'rough' ? 1 : 2, decimals);

export function tNearest(ray: Ray, point: Vec3): number {
  return stepsAlong(ray.direction, subtract(point, ray.origin));
}

export const gapToLine = (ray: Ray, point: Vec3): number =>
  distance(pointAt(ray, tNearest(ray, point)), point);

/** The clues that this working does not explain. A ray may start anywhere on its line, and have any length. */
export function unexplained(
  click: Click,
  worked: Worked,
  evidence: Evidence,
  precision: Precision,
): Clue[] {
  const { ndc, worldRay } = worked;
  const ray = hittingRay(click, worked);
  const point = evidence.point && asVec3(evidence.point);
  const pointRounding = evidence.point ? roundingOf(evidence.point, precision) : 0;
  const isNear = (gap: number, size: number, rounding: number): boolean =>
    gap <= SUMS * Math.max(1, size) + 1.8 * rounding;

  // With perspective, Raycaster starts at the eye even if the NDC is NaN.
  const start = Number.isFinite(ndc.x + ndc.y)
    ? worldRay.origin
    : transformPoint(click.worldFromView, vec3(0, 0, 0));

  const explains: Record<Clue, (theirs: Vec3, rounding: number) => boolean> = {
    ndc: (theirs, rounding) =>
      Math.max(Math.abs(theirs.x - ndc.x), Math.abs(theirs.y - ndc.y)) <= SUMS + rounding,
    origin: (theirs, rounding) =>
      isNear(distance(theirs, start), length(theirs), rounding) ||
      isNear(gapToLine(worldRay, theirs), length(theirs), rounding),
    direction: (theirs, rounding) =>
      // A direction of no length is a clue too.
      length(theirs) < 1e-9
        ? !(length(worldRay.direction) > 1e-9)
        : isNear(
            distance(normalize(theirs), normalizeRay(worldRay).direction),
            1,
            rounding / length(theirs),
          ),
    point: (theirs, rounding) =>
      tNearest(ray, theirs) >= 0 &&
      isNear(gapToLine(ray, theirs), distance(theirs, ray.origin), rounding),
    distance: ({ x: theirs }, rounding) =>
      !point ||
      !isFiniteVector(point) ||
      // It may count from where their own ray starts, such as the near plane.
      [0, evidence.origin ? tNearest(ray, asVec3(evidence.origin)) : 0].some((from) =>
        isNear(
          Math.abs(theirs - (tNearest(ray, point) - from)),
          theirs,
          rounding + pointRounding / length(ray.direction),
        ),
      ),
  };
  const ours: Record<Clue, number> = {
    ndc: ndc.x + ndc.y,
    origin: length(worldRay.origin),
    direction: length(worldRay.direction),
    point: length(ray.direction),
    distance: length(ray.direction),
  };

  return CLUES.filter((clue) => {
    const reading = evidence[clue];
    if (!reading) return false;
    if (!reading.values.every(Number.isFinite)) return Number.isFinite(ours[clue]);
    return !explains[clue](asVec3(reading), roundingOf(reading, precision));
  });
}
