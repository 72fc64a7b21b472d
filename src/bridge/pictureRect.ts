import type { Size } from '../picker/screen.ts';
import type { Vec2 } from '../picker/vector.ts';

/** Where `object-fit` and `object-position` put a canvas's picture inside its content box. */
export function pictureRect(canvas: HTMLCanvasElement, content: Size): Vec2 & Size {
  const { objectFit, objectPosition } = getComputedStyle(canvas);
  const { width, height } = fittedSize(objectFit, canvas, content);

  // The two positions are split by the one space that is not inside a calc().
  const [across = '50%', down = '50%'] = objectPosition.split(/ (?![^(]*\))/);
  return {
    x: resolveLength(across, content.width - width),
    y: resolveLength(down, content.height - height),
    width,
    height,
  };
}

function fittedSize(objectFit: string, buffer: Size, content: Size): Size {
  const ratios = [content.width / buffer.width, content.height / buffer.height];
  const factors: Partial<Record<string, number>> = {
    contain: Math.min(...ratios),
    cover: Math.max(...ratios),
    none: 1,
    'scale-down': Math.min(1, ...ratios),
  };
  const factor = factors[objectFit];
  if (factor === undefined) return content;
  return { width: buffer.width * factor, height: buffer.height * factor };
}

/** Computed lengths look like `10px`, `50%` or `calc(100% - 10px)`. */
function resolveLength(length: string, freeSpace: number): number {
  let pixels = 0;
  for (const [, amount, unit] of length.replaceAll(' ', '').matchAll(/(-?[\d.]+)(%|px)/g)) {
    pixels += Number(amount) * (unit === '%' ? freeSpace / 100 : 1);
  }
  return pixels;
}
