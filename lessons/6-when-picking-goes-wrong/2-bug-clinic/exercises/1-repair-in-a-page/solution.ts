import type { Vec2 } from '#kit/helpers';

interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function pointerNdc(
  client: Vec2,
  rect: Rect,
): Vec2 {
  // Both the corner and the size are the canvas's.
  const x = client.x - rect.left;
  const y = client.y - rect.top;
  return {
    x: (2 * x) / rect.width - 1,
    y: 1 - (2 * y) / rect.height,
  };
}
