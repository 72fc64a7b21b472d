import {
  add,
  distance,
  dot,
  pointAt,
  scale,
  subtract,
  type Ray,
  type Vec3,
} from '#kit/helpers';

type Approach = { s: number; t: number; gap: number };

export function approachSegment(
  ray: Ray,
  a: Vec3,
  b: Vec3,
): Approach {
  const { origin: o, direction: d } = ray;
  const e = subtract(b, a);

  function shareAlong(v: Vec3): number {
    if (dot(v, v) === 0) return 0;
    const s = dot(subtract(o, a), v) / dot(v, v);
    return Math.min(1, Math.max(0, s));
  }

  const shadow = subtract(e, scale(d, dot(e, d)));
  let s = shareAlong(shadow);
  let p = add(a, scale(e, s));
  let t = dot(subtract(p, o), d);

  if (t < 0) {
    t = 0;
    s = shareAlong(e);
    p = add(a, scale(e, s));
  }
  const gap = distance(pointAt(ray, t), p);
  return { s, t, gap };
}
