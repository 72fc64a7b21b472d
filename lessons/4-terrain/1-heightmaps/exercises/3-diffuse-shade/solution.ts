import {
  cross,
  dot,
  normalize,
  subtract,
  type Vec3,
} from '#kit/helpers';

export function diffuseShade(
  a: Vec3,
  b: Vec3,
  c: Vec3,
  towardsSun: Vec3,
): number {
  const normal = cross(subtract(b, a), subtract(c, a));
  const n = normalize(normal);
  const l = normalize(towardsSun);
  return Math.max(0, dot(n, l));
}
