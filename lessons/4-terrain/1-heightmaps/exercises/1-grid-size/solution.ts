type GridSize = {
  cells: number;
  width: number;
  depth: number;
  vertices: number;
  triangles: number;
};

export function gridSize(
  columns: number,
  rows: number,
  spacing: number,
): GridSize {
  const cells = (columns - 1) * (rows - 1);
  return {
    cells,
    width: (columns - 1) * spacing,
    depth: (rows - 1) * spacing,
    vertices: columns * rows,
    triangles: 2 * cells,
  };
}
