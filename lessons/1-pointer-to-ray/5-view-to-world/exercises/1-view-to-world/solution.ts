import {
  invert,
  normalize,
  transformDirection,
  transformPoint,
  type Mat4,
  type Ray,
} from '#kit/helpers';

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
