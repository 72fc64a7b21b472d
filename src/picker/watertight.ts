// The watertight ray-triangle test of Woop, Benthin and Wald (2013). Two triangles that share an
// edge compute the very same number for it, with opposite signs, so no ray slips between them.
import type { Ray } from './ray.ts';
import type { TriangleHit } from './triangle.ts';
import { subtract, vec3, type Axis, type Vec2, type Vec3 } from './vector.ts';

// #region watertight
/** Edges and corners count, from either side. A triangle seen edge-on, or with no area, misses. */
export function intersectWatertight(ray: Ray, a: Vec3, b: Vec3, c: Vec3): TriangleHit | null {
  // Move the corners to a space where the ray starts at the origin and runs along z.
  const axes = axesAlong(ray.direction);
  const rayA = toRaySpace(a, ray, axes);
  const rayB = toRaySpace(b, ray, axes);
  const rayC = toRaySpace(c, ray, axes);

  // Seen along z, the ray is the point (0, 0). Find the area it makes with each edge.
  const areaA = signedArea(rayB, rayC);
  const areaB = signedArea(rayC, rayA);
  const areaC = signedArea(rayA, rayB);

  // Miss unless it lies on the same side of all three edges.
  if (Math.min(areaA, areaB, areaC) < 0 && Math.max(areaA, areaB, areaC) > 0) return null;
  const wholeArea = areaA + areaB + areaC;
  if (wholeArea === 0) return null;

  // Weigh each corner by the area opposite it, and blend their depths.
  const u = areaB / wholeArea;
  const v = areaC / wholeArea;
  const t = rayA.z + u * (rayB.z - rayA.z) + v * (rayC.z - rayA.z);

  // Keep a hit in front of the origin. A NaN fails this comparison too.
  return t >= 0 ? { t, u, v } : null;
}
// #endregion

type AxisOrder = readonly [across: Axis, up: Axis, along: Axis];

/** Puts the direction's largest component last, because we divide by it. */
function axesAlong(direction: Vec3): AxisOrder {
  const x = Math.abs(direction.x);
  const y = Math.abs(direction.y);
  const z = Math.abs(direction.z);
  if (x >= y && x >= z) return ['y', 'z', 'x'];
  return y >= z ? ['z', 'x', 'y'] : ['x', 'y', 'z'];
}

/** The result's z is the t at which the ray is level with the point; x and y are the gap there. */
export function toRaySpace(
  point: Vec3,
  ray: Ray,
  [across, up, along]: AxisOrder = axesAlong(ray.direction),
): Vec3 {
  const offset = subtract(point, ray.origin);
  const t = offset[along] / ray.direction[along];
  return vec3(offset[across] - t * ray.direction[across], offset[up] - t * ray.direction[up], t);
}

/** Twice the area of the triangle (0, 0), from, to. Positive when it turns anticlockwise. */
export function signedArea(from: Vec2, to: Vec2): number {
  return from.x * to.y - from.y * to.x;
}
