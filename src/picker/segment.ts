// A line or a point has no area to hit. So find how near the ray passes, and allow a tolerance.
import { pointAt, type Ray } from './ray.ts';
import { add, distance, dot, scale, subtract, type Vec3 } from './vector.ts';

export interface Approach {
  /** Where the ray comes nearest. */
  readonly t: number;
  /** The nearest point of the segment. */
  readonly point: Vec3;
  readonly gap: number;
}

export function approachPoint(ray: Ray, point: Vec3): Approach {
  const { origin, direction } = ray;
  const t = Math.max(0, dot(subtract(point, origin), direction) / dot(direction, direction));
  return { t, point, gap: distance(pointAt(ray, t), point) };
}

export function approachSegment(ray: Ray, a: Vec3, b: Vec3): Approach {
  const edge = subtract(b, a);
  const along = (share: number): Vec3 => add(a, scale(edge, Math.min(1, Math.max(0, share || 0))));

  // Look along the ray, so that it becomes a point. Find the part of the segment nearest to that.
  const flatten = (v: Vec3): Vec3 =>
    subtract(v, scale(ray.direction, dot(v, ray.direction) / dot(ray.direction, ray.direction)));
  const [flatEdge, toOrigin] = [flatten(edge), subtract(ray.origin, a)];
  const nearest = approachPoint(ray, along(dot(toOrigin, flatEdge) / dot(flatEdge, flatEdge)));
  if (nearest.t > 0) return nearest;

  // That part is behind the origin. The ray is then nearest at its origin.
  return approachPoint(ray, along(dot(toOrigin, edge) / dot(edge, edge)));
}
