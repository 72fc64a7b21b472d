import {
  divideByW,
  transform,
  type Mat4,
  type Size,
  type Vec2,
  type Vec3,
} from '#kit/helpers';

export function projectPoint(
  point: Vec3,
  M: Mat4,
  V: Mat4,
  P: Mat4,
  size: Size,
): Vec2 | null {
  // Take the point to clip space.
  const world = transform(M, { ...point, w: 1 });
  const clip = transform(P, transform(V, world));
  if (clip.w <= 0) return null;

  // Divide, and stretch over the canvas.
  const ndc = divideByW(clip);
  return {
    x: ((1 + ndc.x) / 2) * size.width,
    y: ((1 - ndc.y) / 2) * size.height,
  };
}
