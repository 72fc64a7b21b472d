// The grid walk and the min/max levels in one tuned loop, with numbers in place of objects. It strides
// over large blocks while the ray is clear of them, and takes smaller steps near the ground. A call
// that is too close for rounding goes to the readable search in walkLevels.ts.
import type { Ray } from '../picker/ray.ts';
import { GridRay, TOO_CLOSE } from './GridRay.ts';
import { HeightLevels } from './HeightLevels.ts';
import type { TerrainHit } from './intersectFaces.ts';
import type { Region, Terrain } from './terrain.ts';
import { intersectByLevels } from './walkLevels.ts';

/** Moving two levels at a time measured faster than one or three. */
const STRIDE = 2;

export class TerrainPicker {
  readonly terrain: Terrain;
  readonly levels: HeightLevels;
  private readonly ray = new GridRay();

  constructor(terrain: Terrain, levels: HeightLevels = new HeightLevels(terrain)) {
    this.terrain = terrain;
    this.levels = levels;
  }

  /** Call it after changing the samples in this region. Returns how many blocks it measured. */
  update(region: Region): number {
    return this.levels.update(region);
  }

  /** The nearest hit of a ray in the terrain's own space. */
  intersect(objectRay: Ray): TerrainHit | null {
    const { ray, terrain } = this;
    const { levels, root } = this.levels;
    const lastColumn = terrain.columns - 2;
    const lastRow = terrain.rows - 2;

    // Cut the ray to the box around the terrain.
    const whole = levels[root.level]?.bounds;
    if (!whole || !ray.enter(objectRay, terrain, whole)) return null;
    const { x, y, z, speedX, speedY, speedZ, perX, perY, perZ, slackY, end } = ray;

    // On each axis, by which side does it leave a block? 1 is the high side.
    const exitX = perX > 0 ? 1 : 0;
    const exitY = perY > 0 ? 1 : 0;
    const exitZ = perZ > 0 ? 1 : 0;

    // Start a few levels down: the largest blocks are seldom skipped.
    let t = ray.start;
    const topLevel = Math.max(0, root.level - STRIDE) & -STRIDE;
    let level = topLevel;
    let column = within(x + t * speedX, 0, lastColumn) >> level;
    let row = within(z + t * speedZ, 0, lastRow) >> level;
    for (;;) {
      // Find when the ray leaves this block.
      const crossX = (((column + exitX) << level) - x) * perX;
      const crossZ = (((row + exitZ) << level) - z) * perZ;
      const leaves = Math.min(crossX, crossZ);

      const blocks = levels[level];
      if (!blocks || column < 0 || column >= blocks.columns || row < 0 || row >= blocks.rows)
        return null;
      if (level > 0) {
        // If it is level with some of the block's ground before that, jump there and look closer.
        const at = 2 * (row * blocks.columns + column);
        const reaches = ((blocks.bounds[at + 1 - exitY] ?? NaN) - y) * perY - slackY;
        const passes = ((blocks.bounds[at + exitY] ?? NaN) - y) * perY + slackY;
        if (reaches <= leaves && passes >= t) {
          if (reaches > end) return null;
          t = Math.max(t, reaches);
          const right = Math.min(lastColumn, ((column + 1) << level) - 1);
          const bottom = Math.min(lastRow, ((row + 1) << level) - 1);
          column = within(x + t * speedX, column << level, right) >> (level - STRIDE);
          row = within(z + t * speedZ, row << level, bottom) >> (level - STRIDE);
          level -= STRIDE;
          continue;
        }
      } else if (
        !isAboveCell(y + speedY * (exitY ? t - slackY : leaves + slackY), terrain, row, column)
      ) {
        // The ray's lowest point over this cell is not clear of it.
        // The cells come in order, so the first hit is the nearest.
        const hit = ray.intersectCell(terrain, row, column);
        if (hit === TOO_CLOSE) return intersectByLevels(objectRay, terrain, this.levels);
        if (hit) return hit;
      }

      // Step over whichever line comes first.
      if (leaves >= end) return null;
      t = leaves;
      const crossesX = crossX < crossZ;
      const line = crossesX ? column + exitX : row + exitZ;
      if (crossesX) column += 2 * exitX - 1;
      else row += 2 * exitZ - 1;

      // If that line bounds a larger block too, take larger steps.
      if ((line & ((1 << STRIDE) - 1)) === 0 && level < topLevel) {
        level += STRIDE;
        column >>= STRIDE;
        row >>= STRIDE;
      }
    }
  }
}

/** The cell that holds a coordinate. Rounding must not put it outside the block that we are in. */
function within(coordinate: number, first: number, last: number): number {
  const cell = coordinate | 0;
  return cell < first ? first : cell > last ? last : cell;
}

function isAboveCell(
  sample: number,
  { samples, columns }: Terrain,
  row: number,
  column: number,
): boolean {
  const at = row * columns + column;
  const top = Math.max(samples[at] ?? NaN, samples[at + 1] ?? NaN);
  return sample > Math.max(top, samples[at + columns] ?? NaN, samples[at + columns + 1] ?? NaN);
}
