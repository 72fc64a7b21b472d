import {
  distance,
  dot,
  pointAt,
  subtract,
  type Ray,
  type Vec3,
} from '#kit/helpers';

export function intersectSphere(
  ray: Ray,
  centre: Vec3,
  radius: number,
): number | null {
  const toCentre = subtract(centre, ray.origin);
  const tMid = dot(toCentre, ray.direction);
  const k = distance(pointAt(ray, tMid), centre);
  if (k > radius) return null;

  const half = Math.sqrt(radius * radius - k * k);
  if (tMid - half >= 0) return tMid - half;
  return tMid + half >= 0 ? tMid + half : null;
}
