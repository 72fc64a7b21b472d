import type { Vec2 } from '#kit/helpers';

interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

// In the form that gl.readPixels wants.
function glPixel(client: Vec2, rect: Rect): Vec2 {
  return {
    x: client.x - rect.left,
    y: rect.top + rect.height - client.y,
  };
}

export function pointerNdc(
  client: Vec2,
  rect: Rect,
): Vec2 {
  const { x, y } = glPixel(client, rect);
  return {
    x: (2 * x) / rect.width - 1,
    y: 1 - (2 * y) / rect.height,
  };
}
