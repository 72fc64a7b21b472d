// For a map of the whole picture: one answer for each small square cell, row by row.
import type { Ray } from '../../picker/ray.ts';
import type { Size } from '../../picker/screen.ts';
import { tracePick } from '../../picker/trace.ts';
import type { Vec2 } from '../../picker/vector.ts';
import type { Staged } from '../model/scene.ts';
import type { Pixels, Rgb } from '../model/marks.ts';
import { rectangle, vec2 } from './flat.ts';

export interface Cells {
  readonly columns: number;
  readonly rows: number;
}

/** The pixel at each cell's centre, and its world ray. */
export function rayGrid(
  { state: { size }, camera }: Staged,
  cellSide: number,
): Cells & { pixels: Vec2[]; rays: Ray[] } {
  const [columns, rows] = [Math.round(size.width / cellSide), Math.round(size.height / cellSide)];
  const pixels = Array.from({ length: columns * rows }, (_, i) =>
    vec2(cellSide * ((i % columns) + 0.5), cellSide * (Math.floor(i / columns) + 0.5)),
  );
  return {
    columns,
    rows,
    pixels,
    rays: pixels.map((pixel) => tracePick(pixel, size, camera, []).worldRay),
  };
}

/** For `patches`: the flagged cells, with neighbours in a row joined. */
export function cellsWhere(flags: readonly boolean[], { columns }: Cells, size: Size): Vec2[][] {
  const side = size.width / columns;
  const runs: Vec2[][] = [];
  let length = 0;
  flags.forEach((isFlagged, i) => {
    if (!isFlagged) return;
    length++;
    const next = (i % columns) + 1;
    if (next < columns && flags[i + 1]) return;
    const corner = vec2(side * (next - length), side * Math.floor(i / columns));
    runs.push(rectangle(corner, { width: side * length, height: side }));
    length = 0;
  });
  return runs;
}

/** For `image`. */
export function pixelsOf(width: number, height: number, colourAt: (index: number) => Rgb): Pixels {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let index = 0; index < width * height; index++) data.set(colourAt(index), 4 * index);
  return { width, height, data, version: 0 };
}
