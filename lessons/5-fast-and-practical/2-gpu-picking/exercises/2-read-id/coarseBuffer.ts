// A buffer so small that its pixels can be seen. Each has an id of its own, so an id tells where it was read.
import { idToBytes, type Size } from '#picker';

export const USUAL_SIZE: Size = { width: 8, height: 4 };

/** Pixels count from the bottom left. No id has two bytes alike. */
export const idOfPixel = (index: number): number =>
  65536 * (1 + (index % 3)) + 256 * (10 + index) + 250 - index;

export function coarseBuffer({ width, height }: Size): Size & { bytes: number[] } {
  const bytes = Array.from({ length: width * height }, (_, index) => {
    const { r, g, b } = idToBytes(idOfPixel(index));
    return [r, g, b, 255];
  });
  return { width, height, bytes: bytes.flat() };
}
