import type { Ray } from '#kit/helpers';

type Cell = { row: number; column: number };
type Grid = {
  columns: number; // of vertices
  rows: number; // of vertices
  spacing: number;
};

export function cellsAlong(
  ray: Ray,
  grid: Grid,
): Cell[] {
  const { origin, direction } = ray;
  const { columns, rows, spacing } = grid;
  const cells: Cell[] = [];

  // The t at which one axis leaves its cell.
  const leaves = (
    index: number,
    start: number,
    speed: number,
  ): number => {
    if (speed === 0) return Infinity;
    const line = speed > 0 ? index + 1 : index;
    return (line * spacing - start) / speed;
  };

  let column = Math.floor(origin.x / spacing);
  let row = Math.floor(origin.z / spacing);
  while (
    column >= 0 &&
    column < columns - 1 &&
    row >= 0 &&
    row < rows - 1
  ) {
    cells.push({ row, column });
    const tx = leaves(column, origin.x, direction.x);
    const tz = leaves(row, origin.z, direction.z);
    if (Math.min(tx, tz) === Infinity) break;
    if (tx < tz) column += Math.sign(direction.x);
    else row += Math.sign(direction.z);
  }
  return cells;
}
