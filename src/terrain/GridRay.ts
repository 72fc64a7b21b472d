import type { Ray } from '../picker/ray.ts';
import { inverseOf } from '../picker/tuned/FlatRay.ts';
import type { TerrainHit } from './intersectFaces.ts';
import type { Terrain } from './terrain.ts';

/** The ray is so near an edge, or so nearly along a triangle, that rounding could decide. */
export const TOO_CLOSE = Symbol('too close to call');

/**
 * A ray in grid units, where a cell is 1 × 1 and a height is a sample. Its t stays the same.
 * TerrainPicker uses one again and again, so that a pick makes no garbage.
 */
export class GridRay {
  x = NaN;
  y = NaN;
  z = NaN;
  speedX = NaN;
  speedY = NaN;
  speedZ = NaN;
  /** 1 ÷ speed. */
  perX = NaN;
  perY = NaN;
  perZ = NaN;
  /** Allowances for rounding: one in cells, and one in t for heights. */
  margin = NaN;
  slackY = NaN;
  /** A ray that closes on a plane more slowly than this counts as running along it. */
  leastClosing = NaN;
  /** The range of t inside the terrain's box. */
  start = NaN;
  end = NaN;

  /** `bounds` holds the lowest and the highest sample. Returns whether the ray meets their box. */
  enter({ origin, direction }: Ray, terrain: Terrain, bounds: Float32Array): boolean {
    const { spacing, heightScale, columns, rows } = terrain;
    const x = (this.x = origin.x / spacing);
    const y = (this.y = origin.y / heightScale);
    const z = (this.z = origin.z / spacing);
    const perX = (this.perX = inverseInside(
      (this.speedX = direction.x / spacing),
      x >= columns - 1,
    ));
    const perY = (this.perY = inverseOf((this.speedY = direction.y / heightScale)));
    const perZ = (this.perZ = inverseInside((this.speedZ = direction.z / spacing), z >= rows - 1));

    const low = bounds[0] ?? NaN;
    const high = bounds[1] ?? NaN;
    const margin = (this.margin = 1e-9 * (Math.abs(x) + Math.abs(z) + columns + rows));
    this.slackY = 1e-7 * (Math.abs(y) + Math.abs(low) + Math.abs(high)) * Math.abs(perY);
    this.leastClosing = 1e-8 * (high - low) * (Math.abs(this.speedX) + Math.abs(this.speedZ));

    const left = (-margin - x) * perX;
    const right = (columns - 1 + margin - x) * perX;
    const top = (-margin - z) * perZ;
    const bottom = (rows - 1 + margin - z) * perZ;
    const floor = (low - y) * perY;
    const ceiling = (high - y) * perY;
    this.start = Math.max(
      0,
      Math.min(left, right),
      Math.min(top, bottom),
      Math.min(floor, ceiling) - this.slackY,
    );
    this.end = Math.min(
      Math.max(left, right),
      Math.max(top, bottom),
      Math.max(floor, ceiling) + this.slackY,
    );
    return this.start <= this.end;
  }

  intersectCell(
    { samples, columns }: Terrain,
    row: number,
    column: number,
  ): TerrainHit | null | typeof TOO_CLOSE {
    const { speedX, speedY, speedZ, margin } = this;
    const at = row * columns + column;
    const topLeft = samples[at] ?? NaN;
    const topRight = samples[at + 1] ?? NaN;
    const bottomLeft = samples[at + columns] ?? NaN;
    const bottomRight = samples[at + columns + 1] ?? NaN;

    // Find when the ray's height equals each triangle's plane. Both planes hold the top right corner.
    const x = this.x - column - 1;
    const z = this.z - row;
    const below = topRight - this.y;
    const firstSlopeX = topRight - topLeft;
    const firstSlopeZ = bottomLeft - topLeft;
    const secondSlopeX = bottomRight - bottomLeft;
    const secondSlopeZ = bottomRight - topRight;
    const firstClosing = speedY - speedX * firstSlopeX - speedZ * firstSlopeZ;
    const secondClosing = speedY - speedX * secondSlopeX - speedZ * secondSlopeZ;
    const firstT = (below + x * firstSlopeX + z * firstSlopeZ) / firstClosing;
    const secondT = (below + x * secondSlopeX + z * secondSlopeZ) / secondClosing;

    // Measure how far inside its triangle each point is, and how far ahead of the origin.
    const firstX = x + firstT * speedX;
    const firstZ = z + firstT * speedZ;
    const secondX = x + secondT * speedX;
    const secondZ = z + secondT * speedZ;
    const firstInside = Math.min(firstX + 1, firstZ, -firstX - firstZ, firstT);
    const secondInside = Math.min(-secondX, 1 - secondZ, secondX + secondZ, secondT);

    // A void fails both of these comparisons.
    const clearance = Math.min(Math.abs(firstInside), Math.abs(secondInside));
    const closing = Math.min(Math.abs(firstClosing), Math.abs(secondClosing));
    if (!(clearance > margin && closing > this.leastClosing)) return TOO_CLOSE;

    if (Math.max(firstInside, secondInside) < 0) return null;
    const faceIndex = 2 * (at - row);
    return secondInside < 0 || (firstInside > 0 && firstT <= secondT)
      ? { t: firstT, faceIndex }
      : { t: secondT, faceIndex: faceIndex + 1 };
  }
}

/** A ray that stands still on an axis is taken to creep along it, and never out of the grid. */
function inverseInside(speed: number, isOnFarBorder: boolean): number {
  const inverse = inverseOf(speed);
  return isOnFarBorder && inverse === inverseOf(0) ? -inverse : inverse;
}
