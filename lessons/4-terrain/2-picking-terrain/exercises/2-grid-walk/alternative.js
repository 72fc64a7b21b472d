// Does not walk: it sorts the crossings of all the lines, and looks between them.
export function cellsAlong(ray, { columns, rows, spacing }) {
  const crossings = (count, axis) =>
    Array.from({ length: count }, (_, k) => (k * spacing - ray.origin[axis]) / ray.direction[axis]);
  const ts = [...crossings(columns, 'x'), ...crossings(rows, 'z')]
    .filter((t) => t > 0 && t < Infinity)
    .sort((first, second) => first - second);
  return [0, ...ts.slice(1).map((t, k) => (t + ts[k]) / 2)]
    .map((t) => pointAt(ray, t))
    .map(({ x, z }) => ({ column: Math.floor(x / spacing), row: Math.floor(z / spacing) }))
    .filter(({ row, column }) => Math.min(row, column, rows - 2 - row, columns - 2 - column) >= 0);
}
