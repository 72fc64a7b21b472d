import type { Mat4 } from './matrix.ts';
import { normalizeRay, transformRay, type Ray } from './ray.ts';

// #region view-to-world
/** `worldFromView` is the inverse of the view matrix. Along the result, t is world distance. */
export function viewToWorldRay(viewRay: Ray, worldFromView: Mat4): Ray {
  return normalizeRay(transformRay(worldFromView, viewRay));
}
// #endregion
