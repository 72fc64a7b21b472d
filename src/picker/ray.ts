import { transformDirection, transformPoint, type Mat4 } from './matrix.ts';
import { add, isFiniteVector, normalize, scale, type Vec3 } from './vector.ts';

/** The points origin + t × direction, for t ≥ 0. The direction may have any length. */
export interface Ray {
  readonly origin: Vec3;
  readonly direction: Vec3;
}

/** A range of t, both ends included. */
export interface Range {
  readonly near: number;
  readonly far: number;
}

export const WHOLE_RAY: Range = { near: 0, far: Infinity };

export function pointAt(ray: Ray, t: number): Vec3 {
  return add(ray.origin, scale(ray.direction, t));
}

export function isFiniteRay(ray: Ray): boolean {
  return isFiniteVector(ray.origin) && isFiniteVector(ray.direction);
}

/** The same ray with a direction of length 1, so that t measures distance. */
export function normalizeRay(ray: Ray): Ray {
  return { origin: ray.origin, direction: normalize(ray.direction) };
}

// #region transform-ray
/** The same ray in another space. Each t still names the same point. */
export function transformRay(matrix: Mat4, ray: Ray): Ray {
  return {
    origin: transformPoint(matrix, ray.origin),
    direction: transformDirection(matrix, ray.direction),
  };
}
// #endregion
