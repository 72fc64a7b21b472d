import type { Range, Ray } from './ray.ts';
import { add, AXES, subtract, vec3, type Axis, type Vec3 } from './vector.ts';

/** A box with its sides along the axes. */
export interface Box {
  readonly min: Vec3;
  readonly max: Vec3;
}

/** The smallest box around positions packed as x, y, z. It passes over coordinates that are NaN. */
export function boxAround(positions: ArrayLike<number>): Box {
  const min = { x: Infinity, y: Infinity, z: Infinity };
  const max = { x: -Infinity, y: -Infinity, z: -Infinity };
  for (let i = 0; i < positions.length; i += 3) {
    const x = positions[i] ?? NaN;
    const y = positions[i + 1] ?? NaN;
    const z = positions[i + 2] ?? NaN;
    if (x < min.x) min.x = x;
    if (y < min.y) min.y = y;
    if (z < min.z) min.z = z;
    if (x > max.x) max.x = x;
    if (y > max.y) max.y = y;
    if (z > max.z) max.z = z;
  }
  return { min, max };
}

export function growBox(box: Box, margin: number): Box {
  const step = vec3(margin, margin, margin);
  return { min: subtract(box.min, step), max: add(box.max, step) };
}

export function boxCorners(min: Vec3, max: Vec3): Vec3[] {
  return [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => vec3(x, y, z))),
  );
}

export function boxEdges({ min, max }: Box): [Vec3, Vec3][] {
  return boxCorners(min, max).flatMap((corner) =>
    AXES.filter((axis) => corner[axis] < max[axis]).map((axis): [Vec3, Vec3] => [
      corner,
      { ...corner, [axis]: max[axis] },
    ]),
  );
}

// #region ray-box
/** The t for which the ray's line is between the box's two walls on this axis. */
export function slabRange(ray: Ray, box: Box, axis: Axis): Range | null {
  const toMin = box.min[axis] - ray.origin[axis];
  const toMax = box.max[axis] - ray.origin[axis];
  const speed = ray.direction[axis];

  // A parallel ray is between them always, or never.
  if (speed === 0) return toMin > 0 || toMax < 0 ? null : { near: -Infinity, far: Infinity };

  const [first, second] = speed > 0 ? [toMin, toMax] : [toMax, toMin];
  return { near: first / speed, far: second / speed };
}

/** The part of `range` in which the ray is inside the box, or null. Touching counts. */
export function intersectBox(ray: Ray, box: Box, range: Range): Range | null {
  let { near, far } = range;
  for (const axis of AXES) {
    const slab = slabRange(ray, box, axis);
    if (!slab) return null;
    near = Math.max(near, slab.near);
    far = Math.min(far, slab.far);
  }
  return near <= far ? { near, far } : null;
}
// #endregion
