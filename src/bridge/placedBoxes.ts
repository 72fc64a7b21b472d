import { boxAround, type Box } from '../picker/box.ts';
import { type FlatBox } from '../picker/tuned/items.ts';
import { AXES } from '../picker/vector.ts';

/** The boxes of things that matrices place, in the space that they are placed in. */
export class PlacedBoxes {
  /** Those that were never set, or are not finite, are NaN. */
  readonly flat: FlatBox;

  constructor(count: number) {
    this.flat = new Float64Array(6 * count).fill(NaN);
  }

  get bounds(): Box {
    return boxAround(this.flat);
  }

  /** The matrix starts at `at`, and must not be projective. False if the box comes out empty, or not finite. */
  set(item: number, { min, max }: Box, matrix: ArrayLike<number>, at = 0): boolean {
    // Along each axis, a corner is a sum of three terms. The least sum has the lesser of each.
    let sum = 0;
    for (let row = 0; row < 3; row++) {
      let low = matrix[at + 12 + row] ?? NaN;
      let high = low;
      AXES.forEach((axis, column) => {
        const factor = matrix[at + 4 * column + row] ?? NaN;
        low += Math.min(factor * min[axis], factor * max[axis]);
        high += Math.max(factor * min[axis], factor * max[axis]);
      });
      this.flat[6 * item + row] = low;
      this.flat[6 * item + row + 3] = high;
      sum += low + high;
    }
    if (!Number.isFinite(sum)) this.flat.fill(NaN, 6 * item, 6 * item + 6);
    return Number.isFinite(sum);
  }
}
