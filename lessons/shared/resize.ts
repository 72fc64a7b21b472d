import { ndcToScreen, screenToNdc, type Size, type Vec2 } from '#picker';

interface PointerOnCanvas {
  readonly pixel: Vec2;
  readonly size: Size;
}

/** A canvas of another size, with the pointer at the same NDC. */
export function resized({ pixel, size }: PointerOnCanvas, newSize: Size): PointerOnCanvas {
  return { size: newSize, pixel: ndcToScreen(screenToNdc(pixel, size), newSize) };
}
