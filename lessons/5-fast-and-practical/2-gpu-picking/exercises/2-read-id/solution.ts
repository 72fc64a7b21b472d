import type { Size, Vec2 } from '#kit/helpers';

type IdBuffer = {
  width: number;
  height: number;
  bytes: number[];
};

export function readId(
  pixel: Vec2,
  size: Size,
  buffer: IdBuffer,
): number {
  const { width, height, bytes } = buffer;
  const column = Math.floor(
    (pixel.x * width) / size.width,
  );
  const fromTop = Math.floor(
    (pixel.y * height) / size.height,
  );
  const row = height - 1 - fromTop;
  const first = 4 * (row * width + column);
  const [r = 0, g = 0, b = 0] = bytes.slice(
    first,
    first + 3,
  );
  return 65536 * r + 256 * g + b;
}
