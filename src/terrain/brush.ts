import { clamp, indexOf, type Place, type Region, type Terrain } from './terrain.ts';

/** Its centre and radius are in cells, and need not be whole. */
export interface Dab extends Place {
  readonly radius: number;
  /** What it adds to the sample at its centre. Negative digs. */
  readonly amount: number;
}

/** What a file's samples can hold. */
export interface SampleLimits {
  readonly least: number;
  readonly most: number;
  readonly isWhole: boolean;
}

// #region brush
/** Changes the samples, and returns the region that it touched. Voids stay void. */
export function applyDab(terrain: Terrain, dab: Dab, limits: SampleLimits): Region {
  const corner = (reach: number): Place => ({
    row: clamp(Math.round(dab.row + reach), 0, terrain.rows - 1),
    column: clamp(Math.round(dab.column + reach), 0, terrain.columns - 1),
  });
  const [first, last] = [corner(-dab.radius), corner(dab.radius)];

  for (let row = first.row; row <= last.row; row++) {
    for (let column = first.column; column <= last.column; column++) {
      // Full strength at the centre, fading smoothly to nothing at the rim.
      const outward = ((row - dab.row) ** 2 + (column - dab.column) ** 2) / dab.radius ** 2;
      if (outward >= 1) continue;
      const index = indexOf(terrain, row, column);
      const sample = (terrain.samples[index] ?? NaN) + dab.amount * (1 - outward) ** 2;

      // Keep to what the file can store, so that saving changes nothing.
      const stored = limits.isWhole ? Math.round(sample) : sample;
      terrain.samples[index] = clamp(stored, limits.least, limits.most);
    }
  }
  return { first, last };
}
// #endregion
