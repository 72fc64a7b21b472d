import type { Size, Vec2 } from '#kit/helpers';

function clamp(value: number, limit: number): number {
  return Math.min(Math.max(value, 0), limit);
}

export function moveCursor(
  cursor: Vec2,
  movement: Vec2,
  size: Size,
): Vec2 {
  return {
    x: clamp(cursor.x + movement.x, size.width),
    y: clamp(cursor.y + movement.y, size.height),
  };
}
