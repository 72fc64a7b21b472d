import {
  cross,
  dot,
  length,
  normalize,
  pointAt,
  subtract,
  type Ray,
  type Vec3,
} from '#kit/helpers';

interface Hit {
  t: number;
  u: number;
  v: number;
  areas: number[]; // Opposite a, b, c
}

export function intersectByAreas(
  ray: Ray,
  a: Vec3,
  b: Vec3,
  c: Vec3,
): Hit | null {
  // Meet the plane.
  const n = cross(subtract(b, a), subtract(c, a));
  const speed = dot(n, ray.direction);
  if (speed === 0) return null;
  const t = dot(n, subtract(a, ray.origin)) / speed;
  if (t < 0) return null;

  // Measure the three pieces.
  const p = pointAt(ray, t);
  const piece = (from: Vec3, to: Vec3): number => {
    const product = cross(
      subtract(from, p),
      subtract(to, p),
    );
    return dot(normalize(n), product) / 2;
  };
  const areaA = piece(b, c);
  const areaB = piece(c, a);
  const areaC = piece(a, b);
  if (areaA < 0 || areaB < 0 || areaC < 0) return null;

  const whole = length(n) / 2;
  return {
    t,
    u: areaB / whole,
    v: areaC / whole,
    areas: [areaA, areaB, areaC],
  };
}
