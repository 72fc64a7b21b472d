import type {
  Mat4,
  Size,
  Vec2,
  Vec3,
} from '#kit/helpers';

export function projectPoint(
  point: Vec3,
  M: Mat4,
  V: Mat4,
  P: Mat4,
  size: Size,
): Vec2 | null {
  // Take the point to clip space.

  // Divide, and stretch over the canvas.

  return { x: 0, y: 0 };
}
