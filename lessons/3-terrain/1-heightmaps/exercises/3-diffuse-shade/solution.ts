import {
  cross,
  dot,
  normalize,
  subtract,
  type Vec3,
} from '../../../../../src/exercise/helpers.ts';

export function diffuseShade(
  a: Vec3,
  b: Vec3,
  c: Vec3,
  towardsSun: Vec3,
): number {
  const normal = cross(subtract(b, a), subtract(c, a));
  const N = normalize(normal);
  const L = normalize(towardsSun);
  return Math.max(0, dot(N, L));
}
