import {
  add,
  scale,
  type Ray,
  type Vec3,
} from '#kit/helpers';

interface Hit {
  t: number;
  u: number;
  v: number;
}

export function hitPoints(
  ray: Ray,
  a: Vec3,
  b: Vec3,
  c: Vec3,
  { t, u, v }: Hit,
): { fromT: Vec3; fromUv: Vec3 } {
  const rest = add(scale(b, u), scale(c, v));
  return {
    fromT: add(ray.origin, scale(ray.direction, t)),
    fromUv: add(scale(a, 1 - u - v), rest),
  };
}
