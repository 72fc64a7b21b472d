import type { Mat4, Ray } from '#kit/helpers';

export function rayToWorld(
  viewRay: Ray,
  viewFromWorld: Mat4,
): Ray {
  return viewRay;
}
