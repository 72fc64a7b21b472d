import {
  cross,
  dot,
  normalize,
  subtract,
  type Vec3,
} from '#kit/helpers';

export function distanceFromPlane(
  point: Vec3,
  a: Vec3,
  b: Vec3,
  c: Vec3,
): number {
  const across = cross(subtract(b, a), subtract(c, a));
  const normal = normalize(across);
  const move = subtract(point, a);
  return dot(move, normal);
}
