// Visits every vertex, and counts.
export function gridSize(columns, rows, spacing) {
  const size = { triangles: 0, vertices: 0, cells: 0 };
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) {
      size.vertices++;
      size.width = j * spacing;
      size.depth = i * spacing;
      if (i === 0 || j === 0) continue;
      size.cells++;
      size.triangles += 2;
    }
  }
  return size;
}
