type Triangle = [number, number, number];

export function gridIndices(
  columns: number,
  rows: number,
  rowDirection: 1 | -1,
): Triangle[] {
  const triangles: Triangle[] = [];
  for (let i = 0; i < rows - 1; i++) {
    for (let j = 0; j < columns - 1; j++) {
      const topLeft = i * columns + j;
      const topRight = topLeft + 1;
      const bottomLeft = topLeft + columns;
      const bottomRight = bottomLeft + 1;
      triangles.push(
        [topLeft, topRight, bottomLeft],
        [bottomLeft, topRight, bottomRight],
      );
    }
  }
  // These face up if later rows are at -z.
  if (rowDirection === -1) return triangles;
  return triangles.map(([a, b, c]) => [a, c, b]);
}
