// Write it in rows, as on paper, and then swap its rows and columns.
export function matrixFromAxes(...columns) {
  const rows = ['x', 'y', 'z'].flatMap((axis) => columns.map((column) => column[axis]));
  return transpose([...rows, 0, 0, 0, 1]);
}
