import type { Size, Vec2 } from '#kit/helpers';

export function screenToNdc(
  pixel: Vec2,
  size: Size,
): Vec2 {
  return {
    x: (2 * pixel.x) / size.width - 1,
    // Pixels count down, and NDC counts up.
    y: 1 - (2 * pixel.y) / size.height,
  };
}
