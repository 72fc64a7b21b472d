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
  inset: number,
): Vec2 {
  // The picture starts one inset in, and is two
  // insets smaller.
  const x = client.x - rect.left - inset;
  const y = client.y - rect.top - inset;
  const width = rect.width - 2 * inset;
  const height = rect.height - 2 * inset;
  return {
    x: (2 * x) / width - 1,
    y: 1 - (2 * y) / height,
  };
}
