import type { Box } from '../box.ts';

/** A ray as six numbers, to be used again and again: the tuned loops make no garbage. */
export class FlatRay {
  x = NaN;
  y = NaN;
  z = NaN;
  dx = NaN;
  dy = NaN;
  dz = NaN;
  /** Whether the last `moveFrom` undid a mirror. */
  isMirrored = false;

  /**
   * Takes `outer` into the space that a matrix places, as `worldToObjectRay` does. The matrix starts at
   * `at`, and must not be projective. Returns false if it flattens space.
   */
  moveFrom(outer: FlatRay, matrix: ArrayLike<number>, at: number): boolean {
    // Read the three axes.
    const ax = matrix[at] ?? NaN;
    const ay = matrix[at + 1] ?? NaN;
    const az = matrix[at + 2] ?? NaN;
    const bx = matrix[at + 4] ?? NaN;
    const by = matrix[at + 5] ?? NaN;
    const bz = matrix[at + 6] ?? NaN;
    const cx = matrix[at + 8] ?? NaN;
    const cy = matrix[at + 9] ?? NaN;
    const cz = matrix[at + 10] ?? NaN;

    // Each row of the inverse is the cross product of the other two axes, over the determinant.
    const px = by * cz - bz * cy;
    const py = bz * cx - bx * cz;
    const pz = bx * cy - by * cx;
    const qx = cy * az - cz * ay;
    const qy = cz * ax - cx * az;
    const qz = cx * ay - cy * ax;
    const rx = ay * bz - az * by;
    const ry = az * bx - ax * bz;
    const rz = ax * by - ay * bx;
    const determinant = ax * px + ay * py + az * pz;

    // Subtract the translation first, which keeps precision far from the world's origin.
    const x = outer.x - (matrix[at + 12] ?? NaN);
    const y = outer.y - (matrix[at + 13] ?? NaN);
    const z = outer.z - (matrix[at + 14] ?? NaN);
    const { dx, dy, dz } = outer;
    this.x = (px * x + py * y + pz * z) / determinant;
    this.y = (qx * x + qy * y + qz * z) / determinant;
    this.z = (rx * x + ry * y + rz * z) / determinant;
    this.dx = (px * dx + py * dy + pz * dz) / determinant;
    this.dy = (qx * dx + qy * dy + qz * dz) / determinant;
    this.dz = (rx * dx + ry * dy + rz * dz) / determinant;
    this.isMirrored = determinant < 0;
    return Number.isFinite(this.x + this.y + this.z + this.dx + this.dy + this.dz);
  }

  /**
   * A rough test, which is quicker than `moveFrom`: whether its line passes a ball that a matrix places.
   * The ball is its centre's x, y and z and its radius, from `at` on. The direction must have length 1.
   */
  mayHitPlaced(balls: Float64Array, at: number, matrix: readonly number[]): boolean {
    const centreX = balls[at] ?? NaN;
    const centreY = balls[at + 1] ?? NaN;
    const centreZ = balls[at + 2] ?? NaN;
    const radius = balls[at + 3] ?? NaN;
    const ax = matrix[0] ?? NaN;
    const ay = matrix[1] ?? NaN;
    const az = matrix[2] ?? NaN;
    const bx = matrix[4] ?? NaN;
    const by = matrix[5] ?? NaN;
    const bz = matrix[6] ?? NaN;
    const cx = matrix[8] ?? NaN;
    const cy = matrix[9] ?? NaN;
    const cz = matrix[10] ?? NaN;
    const x = (matrix[12] ?? NaN) - this.x + ax * centreX + bx * centreY + cx * centreZ;
    const y = (matrix[13] ?? NaN) - this.y + ay * centreX + by * centreY + cy * centreZ;
    const z = (matrix[14] ?? NaN) - this.z + az * centreX + bz * centreY + cz * centreZ;

    // No matrix stretches anything by more than the root of this sum, even with a shear.
    const stretch =
      ax * ax + ay * ay + az * az + bx * bx + by * by + bz * bz + cx * cx + cy * cy + cz * cz;
    const squared = x * x + y * y + z * z;
    const along = x * this.dx + y * this.dy + z * this.dz;
    return !((1 - 1e-12) * squared - along * along > radius * radius * stretch);
  }

  /** The slab test, with a hair of margin so that rounding never rejects a hit on the box's surface. */
  mayHit({ min, max }: Box, near: number, far: number): boolean {
    const { x, y, z } = this;
    const margin =
      1e-12 *
      (Math.abs(x) +
        Math.abs(y) +
        Math.abs(z) +
        (max.x - min.x) +
        (max.y - min.y) +
        (max.z - min.z));
    const [perX, perY, perZ] = [inverseOf(this.dx), inverseOf(this.dy), inverseOf(this.dz)];
    const left = (min.x - margin - x) * perX;
    const right = (max.x + margin - x) * perX;
    const bottom = (min.y - margin - y) * perY;
    const top = (max.y + margin - y) * perY;
    const back = (min.z - margin - z) * perZ;
    const front = (max.z + margin - z) * perZ;
    const enters = Math.max(
      near,
      Math.min(left, right),
      Math.min(bottom, top),
      Math.min(back, front),
    );
    return (
      enters <= Math.min(far, Math.max(left, right), Math.max(bottom, top), Math.max(back, front))
    );
  }
}

/** Stands in for 1 ÷ 0. With ∞, a ray that runs along a wall would give 0 × ∞. */
const HUGE = 1e100;

export function inverseOf(speed: number): number {
  return Math.abs(speed) < 1 / HUGE ? HUGE : 1 / speed;
}
