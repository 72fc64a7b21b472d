import type { Ray, Vec3 } from '#kit/helpers';

interface Box {
  min: Vec3;
  max: Vec3;
}

interface Range {
  near: number;
  far: number;
}

export function intersectBox(
  ray: Ray,
  box: Box,
): Range | null {
  // ray.origin['x'] is ray.origin.x, so one loop
  // over ['x', 'y', 'z'] can do all three slabs.
  return null;
}
