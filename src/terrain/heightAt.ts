import { cellUnder, sampleAt, type Terrain } from './terrain.ts';

// #region height-at
/** The height of the mesh over a point within its borders. NaN beside a void. */
export function heightAt(terrain: Terrain, x: number, z: number): number {
  // Find the cell, and how far across and down it the point lies.
  const { row, column } = cellUnder(terrain, x, z);
  const across = x / terrain.spacing - column;
  const down = z / terrain.spacing - row;

  // Both triangles have the two corners on the diagonal.
  const topRight = sampleAt(terrain, row, column + 1);
  const bottomLeft = sampleAt(terrain, row + 1, column);

  // Start at the corner on the point's side of it, and climb along two edges.
  const topLeft = sampleAt(terrain, row, column);
  const bottomRight = sampleAt(terrain, row + 1, column + 1);
  const sample =
    across + down <= 1
      ? topLeft + across * (topRight - topLeft) + down * (bottomLeft - topLeft)
      : bottomRight +
        (1 - across) * (bottomLeft - bottomRight) +
        (1 - down) * (topRight - bottomRight);
  return sample * terrain.heightScale;
}
// #endregion
