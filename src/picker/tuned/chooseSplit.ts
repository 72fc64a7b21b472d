// The surface area heuristic. A ray enters a box about as often as the box has surface, so a split
// costs each side's surface times its number of items. We judge that on a sample of the items.
import { NODE_SHORTS } from './bvh.ts';

const MOST_SAMPLES = 64;
/** A node with no more items than this is priced along its longest axis alone. */
const FEW_ITEMS = 64;
const BINS = 12;
/** For each bin: min x, y, z, max x, y, z, and its count. */
const BIN_SIZE = 7;

/** Items go left if min + max of their box on this axis is below `middle`. */
export interface Split {
  readonly axis: number;
  readonly middle: number;
}

const bins = new Int32Array(BIN_SIZE * BINS);
/** Of cutting before each bin. */
const costs = new Float64Array(BINS);
/** The span of the centres on each axis. Sums stand in for centres, which spares halving. */
const [lows, highs] = [new Int32Array(3), new Int32Array(3)];

/** `weights` turn grid steps on each axis back into lengths. Null if the items all have one centre. */
export function chooseSplit(
  boxes: Uint16Array,
  from: number,
  to: number,
  weights: Float64Array,
): Split | null {
  const stride = NODE_SHORTS * (Math.ceil((to - from) / MOST_SAMPLES) | 1);
  const start = NODE_SHORTS * from;
  const end = NODE_SHORTS * to;
  const longest = measureCentres(boxes, start, end, stride, weights);
  let best: Split | null = null;
  let bestCost = Number.MAX_VALUE;

  for (let axis = 0; axis < 3; axis++) {
    const low = lows[axis] ?? 0;
    const high = highs[axis] ?? 0;
    if (low === high || (to - from <= FEW_ITEMS && axis !== longest)) continue;

    // Drop each sample into a bin by its centre.
    const binsPerStep = BINS / (high - low + 1);
    for (let at = 0; at < BIN_SIZE * BINS; at += BIN_SIZE) {
      bins[at] = bins[at + 1] = bins[at + 2] = 0xffff;
      bins[at + 3] = bins[at + 4] = bins[at + 5] = bins[at + 6] = 0;
    }
    for (let at = start; at < end; at += stride) {
      const bin =
        BIN_SIZE *
        ((((boxes[at + axis] ?? 0) + (boxes[at + axis + 3] ?? 0) - low) * binsPerStep) | 0);
      for (let side = 0; side < 3; side++) {
        bins[bin + side] = smaller(bins[bin + side] ?? 0, boxes[at + side] ?? 0);
        bins[bin + side + 3] = larger(bins[bin + side + 3] ?? 0, boxes[at + side + 3] ?? 0);
      }
      bins[bin + 6] = (bins[bin + 6] ?? 0) + 1;
    }

    // Price each cut's two sides, and keep the cheapest.
    for (let cut = 0; cut < BINS; cut++) costs[cut] = 0;
    addCosts(0, 1, weights);
    addCosts(BINS - 1, -1, weights);
    for (let cut = 1; cut < BINS; cut++) {
      if ((costs[cut] ?? 0) >= bestCost) continue;
      bestCost = costs[cut] ?? 0;
      best = { axis, middle: Math.min(high, low + Math.ceil(cut / binsPerStep)) };
    }
  }
  return best;
}

/** Returns the axis on which they spread most. */
function measureCentres(
  boxes: Uint16Array,
  start: number,
  end: number,
  stride: number,
  weights: Float64Array,
): number {
  let longest = 0;
  let longestLength = 0;
  for (let axis = 0; axis < 3; axis++) {
    let low = 0x1ffff;
    let high = 0;
    for (let at = start + axis; at < end; at += stride) {
      const centre = (boxes[at] ?? 0) + (boxes[at + 3] ?? 0);
      low = smaller(low, centre);
      high = larger(high, centre);
    }
    lows[axis] = low;
    highs[axis] = high;
    if ((high - low) * (weights[axis] ?? 0) <= longestLength) continue;
    longest = axis;
    longestLength = (high - low) * (weights[axis] ?? 0);
  }
  return longest;
}

/** Grows a box bin by bin from one end, and adds its cost to the cut that it has reached. */
function addCosts(firstBin: number, step: 1 | -1, weights: Float64Array): void {
  let minX = 0xffff,
    minY = 0xffff,
    minZ = 0xffff;
  let maxX = 0,
    maxY = 0,
    maxZ = 0,
    count = 0;
  for (
    let bin = firstBin, cut = step > 0 ? 1 : firstBin;
    cut > 0 && cut < BINS;
    bin += step, cut += step
  ) {
    const at = BIN_SIZE * bin;
    minX = smaller(minX, bins[at] ?? 0);
    minY = smaller(minY, bins[at + 1] ?? 0);
    minZ = smaller(minZ, bins[at + 2] ?? 0);
    maxX = larger(maxX, bins[at + 3] ?? 0);
    maxY = larger(maxY, bins[at + 4] ?? 0);
    maxZ = larger(maxZ, bins[at + 5] ?? 0);
    count += bins[at + 6] ?? 0;
    const x = (maxX - minX) * (weights[0] ?? 0);
    const y = (maxY - minY) * (weights[1] ?? 0);
    const z = (maxZ - minZ) * (weights[2] ?? 0);
    costs[cut] = (costs[cut] ?? 0) + (x * y + y * z + z * x) * count;
  }
}

// For whole numbers. They use no branch, which the processor would guess wrongly half the time.
function smaller(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}

function larger(a: number, b: number): number {
  return a - ((a - b) & ((a - b) >> 31));
}
