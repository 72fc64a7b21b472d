import { invert } from './invert.ts';
import { entry, transformPoint, type Mat4 } from './matrix.ts';
import { pointAt, type Ray } from './ray.ts';
import { scale, subtract, vec3, type Vec2, type Vec3 } from './vector.ts';

// #region shortcut
/** Only for a perspective camera that looks through the middle of its picture. */
export function ndcToViewDirection(ndc: Vec2, projection: Mat4): Vec3 {
  const focalX = entry(projection, 0, 0);
  const focalY = entry(projection, 1, 1);
  return vec3(ndc.x / focalX, ndc.y / focalY, -1);
}
// #endregion

// #region any-camera
/** For any camera. The ray starts in the camera's own plane, z = 0, and its direction has z = −1. */
export function ndcToViewRay(ndc: Vec2, projection: Mat4): Ray {
  // Unproject the pointer at two depths. Any two will do; every graphics API draws these two.
  const viewFromClip = invert(projection);
  const first = transformPoint(viewFromClip, vec3(ndc.x, ndc.y, 0.25));
  const second = transformPoint(viewFromClip, vec3(ndc.x, ndc.y, 0.75));

  // Join them, and scale the step to go one unit forward.
  const direction = scale(subtract(second, first), 1 / (first.z - second.z));

  // Slide back to z = 0. With a perspective camera, that is the eye.
  const origin = pointAt({ origin: first, direction }, first.z);
  return { origin, direction };
}
// #endregion
