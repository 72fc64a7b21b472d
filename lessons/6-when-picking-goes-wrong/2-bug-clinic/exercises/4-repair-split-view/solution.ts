import type { Vec2 } from '#kit/helpers';

interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

function pixelOf(
  client: Vec2,
  rect: Rect,
  viewport: Rect,
): Vec2 {
  return {
    x: client.x - rect.left - viewport.left,
    y: client.y - rect.top - viewport.top,
  };
}

export function pointerNdc(
  client: Vec2,
  rect: Rect,
  viewport: Rect,
): Vec2 {
  // This already counts from the viewport's corner.
  const { x, y } = pixelOf(client, rect, viewport);
  return {
    x: (2 * x) / viewport.width - 1,
    y: 1 - (2 * y) / viewport.height,
  };
}
