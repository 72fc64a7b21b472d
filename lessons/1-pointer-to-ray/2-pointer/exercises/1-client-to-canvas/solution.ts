import type { Vec2 } from '#kit/helpers';

interface Layout {
  left: number;
  top: number;
  inset: Vec2;
  scale: Vec2;
}

export function clientToCanvas(
  client: Vec2,
  layout: Layout,
): Vec2 {
  const { left, top, inset, scale } = layout;
  // Undo the corner, the scale, then the inset.
  return {
    x: (client.x - left) / scale.x - inset.x,
    y: (client.y - top) / scale.y - inset.y,
  };
}
