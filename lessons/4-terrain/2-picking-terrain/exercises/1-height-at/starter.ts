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
  return 0;
}
