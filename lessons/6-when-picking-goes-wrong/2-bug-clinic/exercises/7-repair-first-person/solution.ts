import type { Vec2 } from '#kit/helpers';

interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function aimNdc(
  client: Vec2,
  rect: Rect,
  crosshair: Vec2 | null,
): Vec2 {
  // Under a lock, the client position is frozen.
  const { x, y } = crosshair ?? {
    x: client.x - rect.left,
    y: client.y - rect.top,
  };
  return {
    x: (2 * x) / rect.width - 1,
    y: 1 - (2 * y) / rect.height,
  };
}
