import type { Size, Vec2 } from '#kit/helpers';

interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function pointerNdc(
  client: Vec2,
  rect: Rect,
  windowSize: Size,
): Vec2 {
  const { x, y } = client;
  return {
    x: (2 * x) / windowSize.width - 1,
    y: 1 - (2 * y) / windowSize.height,
  };
}
