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
  return cells;
}
