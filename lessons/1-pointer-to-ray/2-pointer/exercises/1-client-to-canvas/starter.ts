import type { Size, Vec2 } from '#kit/helpers';

interface Layout {
  left: number; // the canvas's outer corner,
  top: number; // in client coordinates
  inset: Vec2; // border plus padding, unscaled
  scale: Vec2; // from CSS transforms
  size: Size; // of the picture
  windowSize: Size;
  scroll: Vec2;
  pixelRatio: number;
}

export function clientToCanvas(
  client: Vec2,
  layout: Layout,
): Vec2 {
  return { x: 0, y: 0 };
}
