type Terrain = {
  columns: number;
  rows: number;
  spacing: number;
  heightScale: number;
  samples: number[]; // row by row
};

export function heightAt(
  terrain: Terrain,
  x: number,
  z: number,
): number {
  const { columns, rows, spacing } = terrain;
  const { heightScale, samples } = terrain;
  const at = (i: number, j: number): number =>
    samples[i * columns + j] ?? NaN;

  // The far borders belong to the last cells.
  const across = x / spacing;
  const down = z / spacing;
  const j = Math.min(Math.floor(across), columns - 2);
  const i = Math.min(Math.floor(down), rows - 2);
  const u = across - j;
  const v = down - i;

  const nw = at(i, j);
  const ne = at(i, j + 1);
  const sw = at(i + 1, j);
  const se = at(i + 1, j + 1);
  const height =
    u + v <= 1
      ? nw + u * (ne - nw) + v * (sw - nw)
      : se + (1 - u) * (sw - se) + (1 - v) * (ne - se);
  return height * heightScale;
}
