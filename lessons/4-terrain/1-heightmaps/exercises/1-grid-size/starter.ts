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
  return {
    cells: 0,
    width: 0,
    depth: 0,
    vertices: 0,
    triangles: 0,
  };
}
