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
  canvas: Size,
  pixelRatio: number,
): Vec2 {
  const x = client.x - rect.left;
  const y = client.y - rect.top;
  return {
    x: (2 * x) / canvas.width - 1,
    y: 1 - (2 * y) / canvas.height,
  };
}
