// A bounding volume hierarchy: a tree of boxes over items, which may be anything that has a box.
import type { Box } from '../box.ts';
import type { FlatBox } from './items.ts';
import { vec3, type Vec3 } from '../vector.ts';

/**
 * A node is 16 bytes: a box of six 16-bit grid coordinates (min x, y, z, then max), and a 32-bit link.
 * Node 0 is the root. The two children of a node lie side by side, so one read from memory gets both.
 */
export interface Bvh {
  readonly boxes: Uint16Array;
  /** The same bytes. A link is `first << COUNT_BITS | count`. */
  readonly links: Uint32Array;
  /** A leaf owns `count` items of this from `first` on. With a count of 0, `first` is the first child. */
  readonly order: Uint32Array;
  readonly grid: Grid;
  /** What `costOf` gave when its items were last sorted into boxes. */
  readonly builtCost: number;
}

export const COUNT_BITS = 4;
export const COUNT_MASK = (1 << COUNT_BITS) - 1;
/** In 16-bit numbers, and in 32-bit ones. The link is a node's last. */
export const NODE_SHORTS = 8;
export const NODE_WORDS = 4;
/** The builder sees to this. */
export const MOST_DEPTH = 80;

/** A point's grid coordinates are (point − origin) × scale. */
export interface Grid {
  readonly origin: Vec3;
  readonly scale: Vec3;
}

export const STEPS = 0xffff;
/** Steps left free at each end, because boxes are rounded outwards by a step more than they need. */
const SPARE = 3;

export function gridOver({ min, max }: Box): Grid {
  const longest = Math.max(max.x - min.x, max.y - min.y, max.z - min.z, 1e-30);
  const scaleOf = (length: number): number =>
    (STEPS - 2 * SPARE) / Math.max(length, 1e-3 * longest);
  const scale = vec3(scaleOf(max.x - min.x), scaleOf(max.y - min.y), scaleOf(max.z - min.z));
  return {
    origin: vec3(min.x - SPARE / scale.x, min.y - SPARE / scale.y, min.z - SPARE / scale.z),
    scale,
  };
}

/** Rounds a box outwards, and stores it as a node's. */
export function storeBox(
  boxes: Uint16Array,
  node: number,
  box: FlatBox,
  { origin, scale }: Grid,
): void {
  const at = NODE_SHORTS * node;
  boxes[at] = Math.max(0, ((box[0] ?? 0) - origin.x) * scale.x - 1);
  boxes[at + 1] = Math.max(0, ((box[1] ?? 0) - origin.y) * scale.y - 1);
  boxes[at + 2] = Math.max(0, ((box[2] ?? 0) - origin.z) * scale.z - 1);
  boxes[at + 3] = Math.min(STEPS, ((box[3] ?? 0) - origin.x) * scale.x + 2);
  boxes[at + 4] = Math.min(STEPS, ((box[4] ?? 0) - origin.y) * scale.y + 2);
  boxes[at + 5] = Math.min(STEPS, ((box[5] ?? 0) - origin.z) * scale.z + 2);
}

/** Stores the box around `count` boxes of `inner`, from `first` on, as a node's. */
export function storeBoxAround(
  boxes: Uint16Array,
  node: number,
  inner: Uint16Array,
  first: number,
  count: number,
): void {
  for (let axis = 0; axis < 3; axis++) {
    let min = STEPS;
    let max = 0;
    for (let each = first; each < first + count; each++) {
      min = Math.min(min, inner[NODE_SHORTS * each + axis] ?? 0);
      max = Math.max(max, inner[NODE_SHORTS * each + axis + 3] ?? 0);
    }
    boxes[NODE_SHORTS * node + axis] = min;
    boxes[NODE_SHORTS * node + axis + 3] = max;
  }
}

/** How many boxes a ray through the root is likely to enter: the surface of them all, over the root's. */
export function costOf(boxes: Uint16Array, { scale }: Grid): number {
  const [perX, perY, perZ] = [1 / scale.x, 1 / scale.y, 1 / scale.z];
  let total = 0;
  let surface = 0;
  for (let at = boxes.length - NODE_SHORTS; at >= 0; at -= NODE_SHORTS) {
    const x = ((boxes[at + 3] ?? 0) - (boxes[at] ?? 0)) * perX;
    const y = ((boxes[at + 4] ?? 0) - (boxes[at + 1] ?? 0)) * perY;
    const z = ((boxes[at + 5] ?? 0) - (boxes[at + 2] ?? 0)) * perZ;
    surface = x * y + y * z + z * x;
    total += surface;
  }
  return total / surface;
}

/** Things as they stood at one time. A change gives a new one, with no tree. So no tree is ever stale. */
export interface Snapshot {
  bvh: Bvh | null;
}
