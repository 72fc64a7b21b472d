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
  let near = 0;
  let far = Infinity;
  for (const axis of ['x', 'y', 'z'] as const) {
    const toMin = box.min[axis] - ray.origin[axis];
    const toMax = box.max[axis] - ray.origin[axis];
    const d = ray.direction[axis];
    if (d === 0) {
      if (toMin > 0 || toMax < 0) return null;
      continue;
    }
    const times = [toMin / d, toMax / d];
    near = Math.max(near, Math.min(...times));
    far = Math.min(far, Math.max(...times));
  }
  return near <= far ? { near, far } : null;
}
