import type { Size, Vec2 } from '#kit/helpers';

export function screenToNdc(
  pixel: Vec2,
  size: Size,
): Vec2 {
  return { x: 0, y: 0 };
}
