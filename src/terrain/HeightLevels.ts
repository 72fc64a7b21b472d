import { sampleAt, wholeOf, type Place, type Region, type Terrain } from './terrain.ts';

/** A square of 2^level cells a side. Its row and column count such squares. */
export interface Block extends Place {
  readonly level: number;
}

export interface Level {
  readonly rows: number;
  readonly columns: number;
  /** The lowest and the highest sample of each block, row by row. A void block has ∞, −∞. */
  readonly bounds: Float32Array;
}

/** The lowest and highest sample of every block, from 2 × 2 cells up to the whole terrain. */
export class HeightLevels {
  /** Level 0, the cells, keeps no bounds. They would take three quarters of the memory. */
  readonly levels: readonly Level[];
  readonly root: Block;
  private readonly grid: Terrain;

  /** A large terrain can be measured a part at a time: give a first region, and `update` the rest. */
  constructor(terrain: Terrain, region: Region = wholeOf(terrain)) {
    this.grid = terrain;
    let [rows, columns] = [terrain.rows - 1, terrain.columns - 1];
    const levels = [{ rows, columns, bounds: new Float32Array(0) }];
    do {
      [rows, columns] = [Math.ceil(rows / 2), Math.ceil(columns / 2)];
      levels.push({ rows, columns, bounds: new Float32Array(2 * rows * columns) });
    } while (rows > 1 || columns > 1);
    this.levels = levels;
    this.root = { level: levels.length - 1, row: 0, column: 0 };
    this.update(region);
  }

  /** Null past the terrain's borders. */
  boundsOf({ level, row, column }: Block): { low: number; high: number } | null {
    const { rows = 0, columns = 0, bounds = [] } = this.levels[level] ?? {};
    if (row >= rows || column >= columns) return null;
    if (level === 0) return this.measureVertices(row, column, 1);
    const at = 2 * (row * columns + column);
    return { low: bounds[at] ?? NaN, high: bounds[at + 1] ?? NaN };
  }

  // #region update
  /** Call it after changing the samples in this region. Returns how many blocks it measured. */
  update({ first, last }: Region): number {
    let measured = 0;
    for (const [level, { rows, columns, bounds }] of this.levels.entries()) {
      if (level === 0) continue;

      // A vertex on a block's border belongs to the block before it too.
      const from = (vertex: number): number => Math.max(0, vertex - 1) >> level;
      const lastRow = Math.min(rows - 1, last.row >> level);
      const lastColumn = Math.min(columns - 1, last.column >> level);
      for (let row = from(first.row); row <= lastRow; row++) {
        for (let column = from(first.column); column <= lastColumn; column++) {
          const { low, high } =
            level === 1
              ? this.measureVertices(2 * row, 2 * column, 2)
              : this.measureQuarters({ level, row, column });
          bounds[2 * (row * columns + column)] = low;
          bounds[2 * (row * columns + column) + 1] = high;
          measured++;
        }
      }
    }
    return measured;
  }
  // #endregion

  private measureVertices(top: number, left: number, cells: number): { low: number; high: number } {
    const bottom = Math.min(top + cells, this.grid.rows - 1);
    const right = Math.min(left + cells, this.grid.columns - 1);
    let [low, high] = [Infinity, -Infinity];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        // A void fails both comparisons.
        const sample = sampleAt(this.grid, row, column);
        if (sample < low) low = sample;
        if (sample > high) high = sample;
      }
    }
    return { low, high };
  }

  private measureQuarters(block: Block): { low: number; high: number } {
    let [low, high] = [Infinity, -Infinity];
    for (const quarter of quartersOf(block)) {
      const bounds = this.boundsOf(quarter);
      low = Math.min(low, bounds?.low ?? low);
      high = Math.max(high, bounds?.high ?? high);
    }
    return { low, high };
  }
}

export function quartersOf({ level, row, column }: Block): Block[] {
  return [0, 1, 2, 3].map((quarter) => ({
    level: level - 1,
    row: 2 * row + (quarter >> 1),
    column: 2 * column + (quarter & 1),
  }));
}
