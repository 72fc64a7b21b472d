import {
  invert,
  transformDirection,
  transformPoint,
  type Mat4,
  type Ray,
} from '#kit/helpers';

export function worldToObjectRay(
  worldRay: Ray,
  worldFromObject: Mat4,
): Ray {
  const undo = invert(worldFromObject);
  const { origin, direction } = worldRay;
  // Not normalised, so that t stays the same.
  return {
    origin: transformPoint(undo, origin),
    direction: transformDirection(undo, direction),
  };
}
