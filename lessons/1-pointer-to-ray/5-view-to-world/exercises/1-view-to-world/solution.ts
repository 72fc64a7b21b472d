import {
  invert,
  transformDirection,
  transformPoint,
  normalize,
  type Mat4,
  type Ray,
} from '../../../../../src/exercise/runtimes/plain/helpers.ts';

export function rayToWorld(
  viewRay: Ray,
  viewFromWorld: Mat4,
): Ray {
  const C = invert(viewFromWorld);
  return {
    origin: transformPoint(C, viewRay.origin),
    direction: normalize(
      transformDirection(C, viewRay.direction),
    ),
  };
}
