// Tints the camera's picture wherever Raycaster is wrong.
import * as kit from '#kit/figure';
import type { Size, Vec2 } from '#picker';
import { wrongAt } from './judge.ts';
import type { Surprise, Verdict } from './surprise.ts';
import type { Frame } from './state.ts';

/** The side of a cell, in pixels. */
const CELL = 5;
/** The first pass asks at every fourth cell, so a patch under 20 pixels wide may be missed. */
const STRIDES = [4, 2, 1];

/** Raycaster is too slow to ask at every cell. So each finer pass asks only along the borders. */
export function flaggedCells(size: Size, ask: (pixels: Vec2[]) => boolean[]): Vec2[][] {
  const [columns, rows] = [Math.round(size.width / CELL), Math.round(size.height / CELL)];
  const flags = new Array<boolean | undefined>(columns * rows);
  const cornersOf = (column: number, row: number, side: number): boolean[] => {
    const [left, top] = [column - (column % side), row - (row % side)];
    const right = left + side < columns ? left + side : left;
    return [top, top + side]
      .flatMap((y) => [flags[y * columns + left], flags[y * columns + right]])
      .filter((flag) => flag !== undefined);
  };

  for (const stride of STRIDES) {
    const unsure: Vec2[] = [];
    for (let row = 0; row < rows; row += stride) {
      for (let column = 0; column < columns; column += stride) {
        if (flags[row * columns + column] !== undefined) continue;
        const corners = stride === STRIDES[0] ? [] : cornersOf(column, row, 2 * stride);
        if (new Set(corners).size === 1) flags[row * columns + column] = corners[0];
        else unsure.push(kit.vec2(column, row));
      }
    }
    const answers = ask(unsure.map(({ x, y }) => kit.vec2(CELL * (x + 0.5), CELL * (y + 0.5))));
    unsure.forEach(({ x, y }, i) => (flags[y * columns + x] = answers[i]));
  }
  return kit.cellsWhere(flags.map(Boolean), { columns, rows }, size);
}

const maps = new WeakMap<Surprise, Map<string, Vec2[][]>>();

export function errorMap(frame: Frame, { surprise }: Verdict): kit.Marks<Vec2> {
  const { size, isFixed, turn } = frame.state;
  const key = JSON.stringify([frame.camera, isFixed, turn]);
  const known = maps.get(surprise) ?? new Map<string, Vec2[][]>();
  const cells = known.get(key) ?? flaggedCells(size, (pixels) => wrongAt(surprise, frame, pixels));
  maps.set(surprise, known.set(key, cells));
  return kit.patches(cells, { tone: 'wrong', shape: 'map', opacity: 0.34 });
}
