import type { Mat4, Vec3 } from '#kit/helpers';

export function matrixFromAxes(
  xAxis: Vec3,
  yAxis: Vec3,
  zAxis: Vec3,
  origin: Vec3,
): Mat4 {
  return new Array<number>(16).fill(0);
}
