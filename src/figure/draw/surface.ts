import type { Size } from '../../picker/screen.ts';
import type { Rect } from './placeLabels.ts';

/** A cleared 2D canvas that is sharp at the screen's pixel ratio. Its unit is a CSS pixel, unless it is magnified. */
export interface Surface {
  readonly context: CanvasRenderingContext2D;
  readonly size: Size;
  /** Buffer pixels to one unit. */
  readonly ratio: number;
}

/** Beyond this, more pixels cost time and nobody sees them. */
const MAX_RATIO = 3;

const styleNumber = (element: Element, property: string): number =>
  Number(getComputedStyle(element).getPropertyValue(property));

/** CSS pixels to one unit. A page sets `--magnify` to make labels and lines larger, as for a projector. */
export function magnificationOf(element: Element): number {
  return styleNumber(element, '--magnify') || 1;
}

/** A page sets `--pixel-ratio` for a picture that is to be sharper than the screen. */
export function pixelRatioOf(element: Element): number {
  return styleNumber(element, '--pixel-ratio') || Math.min(devicePixelRatio, MAX_RATIO);
}

export function prepareSurface(canvas: HTMLCanvasElement): Surface {
  const magnification = magnificationOf(canvas);
  const size = {
    width: Math.max(1, canvas.clientWidth) / magnification,
    height: Math.max(1, canvas.clientHeight) / magnification,
  };
  const ratio = magnification * pixelRatioOf(canvas);
  const context = resizedContext(canvas, {
    width: size.width * ratio,
    height: size.height * ratio,
  });
  context.scale(canvas.width / size.width, canvas.height / size.height);
  return { context, size, ratio };
}

/** Where these elements lie over a canvas, in its surface's units. */
export function partsCovered(canvas: HTMLCanvasElement, covers: readonly Element[]): Rect[] {
  const [corner, magnification] = [canvas.getBoundingClientRect(), magnificationOf(canvas)];
  return covers
    .map((cover) => cover.getBoundingClientRect())
    .map(({ x, y, width, height }) => ({
      x: (x - corner.x) / magnification,
      y: (y - corner.y) / magnification,
      width: width / magnification,
      height: height / magnification,
    }));
}

/** Clears the canvas, at a size rounded to whole pixels. */
export function resizedContext(canvas: HTMLCanvasElement, size: Size): CanvasRenderingContext2D {
  canvas.width = Math.max(1, Math.round(size.width));
  canvas.height = Math.max(1, Math.round(size.height));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas.');
  context.imageSmoothingQuality = 'high';
  return context;
}
