import type { Vec3 } from '#kit/helpers';

export function diffuseShade(
  a: Vec3,
  b: Vec3,
  c: Vec3,
  towardsSun: Vec3,
): number {
  return 1;
}
