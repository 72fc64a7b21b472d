import type { Size, Vec2 } from '#kit/helpers';

export function moveCursor(
  cursor: Vec2,
  movement: Vec2,
  size: Size,
): Vec2 {
  return cursor;
}
