import { invert } from './invert.ts';
import { transformDirection, transpose, type Mat4 } from './matrix.ts';
import { transformRay, type Ray } from './ray.ts';
import { normalize, type Vec3 } from './vector.ts';

// #region world-to-object
export function worldToObjectRay(worldRay: Ray, worldFromObject: Mat4): Ray {
  // Do not normalise: a t found along this ray must be the same t along the world ray.
  return transformRay(invert(worldFromObject), worldRay);
}
// #endregion

// #region normal-to-world
export function normalToWorld(objectNormal: Vec3, worldFromObject: Mat4): Vec3 {
  // Only the inverse transpose keeps a normal at right angles to a stretched surface.
  return normalize(transformDirection(transpose(invert(worldFromObject)), objectNormal));
}
// #endregion
