import type { Ray, Vec3 } from '#kit/helpers';

type Box = { min: Vec3; max: Vec3 };
type TreeNode = {
  id: number;
  box: Box;
  // Two, or none in a leaf.
  children: TreeNode[];
  // None, except in a leaf.
  triangles: { a: Vec3; b: Vec3; c: Vec3 }[];
};
type Test = (
  ray: Ray,
  a: Vec3,
  b: Vec3,
  c: Vec3,
) => { t: number } | null;

export function walkTree(
  ray: Ray,
  root: TreeNode,
  test: Test,
): { t: number | null; opened: number[] } {
  const opened: number[] = [];
  return { t: null, opened };
}

// The slab test. Null if the ray misses.
export function entryOf(
  ray: Ray,
  box: Box,
): number | null {
  let [near, far] = [0, Infinity];
  for (const axis of ['x', 'y', 'z'] as const) {
    const ts = [box.min, box.max].map(
      (wall) =>
        (wall[axis] - ray.origin[axis]) /
        ray.direction[axis],
    );
    // NaN is a ray along a wall, which counts.
    if (ts.some(Number.isNaN)) continue;
    near = Math.max(near, Math.min(...ts));
    far = Math.min(far, Math.max(...ts));
  }
  return near <= far && near < Infinity ? near : null;
}
