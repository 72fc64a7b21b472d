import type { Mat4, Vec3 } from '#kit/helpers';

export function matrixFromAxes(
  xAxis: Vec3,
  yAxis: Vec3,
  zAxis: Vec3,
  origin: Vec3,
): Mat4 {
  const first = [xAxis.x, xAxis.y, xAxis.z, 0];
  const second = [yAxis.x, yAxis.y, yAxis.z, 0];
  const third = [zAxis.x, zAxis.y, zAxis.z, 0];
  const fourth = [origin.x, origin.y, origin.z, 1];
  return [...first, ...second, ...third, ...fourth];
}
