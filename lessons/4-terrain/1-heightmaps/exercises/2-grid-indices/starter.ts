type Triangle = [number, number, number];

export function gridIndices(
  columns: number,
  rows: number,
  rowDirection: 1 | -1,
): Triangle[] {
  const triangles: Triangle[] = [];
  return triangles;
}
