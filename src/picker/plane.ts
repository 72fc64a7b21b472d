import type { Ray } from './ray.ts';
import { dot, subtract, type Vec3 } from './vector.ts';

/** The normal may have any length. */
export interface Plane {
  readonly point: Vec3;
  readonly normal: Vec3;
}

// #region ray-plane
/** The t of the hit. A ray that is parallel to the plane misses, even if it lies in it. */
export function intersectPlane(ray: Ray, { point, normal }: Plane): number | null {
  const gap = dot(normal, subtract(point, ray.origin));
  const speed = dot(normal, ray.direction);
  const t = gap / speed;
  return speed !== 0 && t >= 0 ? t : null;
}
// #endregion
