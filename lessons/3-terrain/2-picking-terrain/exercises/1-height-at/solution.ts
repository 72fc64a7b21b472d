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
  const u = x / spacing;
  const v = z / spacing;
  const j = Math.min(Math.floor(u), columns - 2);
  const i = Math.min(Math.floor(v), rows - 2);
  const a = u - j;
  const d = v - i;

  const A = at(i, j);
  const B = at(i, j + 1);
  const C = at(i + 1, j);
  const D = at(i + 1, j + 1);
  const h =
    a + d <= 1
      ? A + a * (B - A) + d * (C - A)
      : D + (1 - a) * (C - D) + (1 - d) * (B - D);
  return h * heightScale;
}
