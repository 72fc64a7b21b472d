import {
  pointAt,
  distance,
  dot,
  subtract,
  type Ray,
  type Vec3,
} from '../../../../../src/exercise/helpers.ts';

export function intersectSphere(
  ray: Ray,
  centre: Vec3,
  radius: number,
): number | null {
  const toCentre = subtract(centre, ray.origin);
  const m = dot(toCentre, ray.direction);
  const k = distance(pointAt(ray, m), centre);
  if (k > radius) return null;

  const h = Math.sqrt(radius * radius - k * k);
  if (m - h >= 0) return m - h;
  return m + h >= 0 ? m + h : null;
}
