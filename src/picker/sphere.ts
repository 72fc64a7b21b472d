import { pointAt, type Range, type Ray } from './ray.ts';
import { dot, subtract, type Vec3 } from './vector.ts';

export interface Sphere {
  readonly centre: Vec3;
  readonly radius: number;
}

// #region ray-sphere
/** Where the ray's whole line enters and leaves the sphere. Either t may be negative. */
export function sphereRoots(ray: Ray, { centre, radius }: Sphere): Range | null {
  // Find the line's closest point to the centre.
  const speedSquared = dot(ray.direction, ray.direction);
  const middle = dot(subtract(centre, ray.origin), ray.direction) / speedSquared;
  const offset = subtract(pointAt(ray, middle), centre);

  // Pythagoras gives half of the chord.
  const halfSquared = radius ** 2 - dot(offset, offset);
  if (!(halfSquared >= 0)) return null;
  const half = Math.sqrt(halfSquared / speedSquared);
  return { near: middle - half, far: middle + half };
}

/** The first t ≥ 0 on the surface. From inside, that is the way out. Touching counts. */
export function intersectSphere(ray: Ray, sphere: Sphere): number | null {
  const roots = sphereRoots(ray, sphere);
  if (!roots || roots.far < 0) return null;
  return roots.near >= 0 ? roots.near : roots.far;
}
// #endregion
