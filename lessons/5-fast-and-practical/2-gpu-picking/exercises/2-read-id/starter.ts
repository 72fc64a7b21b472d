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
  return 0;
}
