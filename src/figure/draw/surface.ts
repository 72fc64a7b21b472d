import type { Size } from '../../picker/screen.ts';

/** A cleared 2D canvas that is measured in CSS pixels and sharp at the screen's pixel ratio. */
export interface Surface {
  readonly context: CanvasRenderingContext2D;
  readonly size: Size;
  readonly ratio: number;
}

/** Beyond this, more pixels cost time and nobody sees them. */
const MAX_RATIO = 3;

export function prepareSurface(canvas: HTMLCanvasElement): Surface {
  const size = { width: Math.max(1, canvas.clientWidth), height: Math.max(1, canvas.clientHeight) };
  const ratio = Math.min(devicePixelRatio, MAX_RATIO);
  const context = resizedContext(canvas, {
    width: size.width * ratio,
    height: size.height * ratio,
  });
  context.scale(canvas.width / size.width, canvas.height / size.height);
  return { context, size, ratio };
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
