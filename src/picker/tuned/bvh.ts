// A bounding volume hierarchy: a tree of boxes over items, which may be triangles or instances.
import type { Box } from '../box.ts';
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
}

export const COUNT_BITS = 4;
export const COUNT_MASK = (1 << COUNT_BITS) - 1;
/** In 16-bit numbers, and in 32-bit ones. The link is a node's last. */
export const [NODE_SHORTS, NODE_WORDS] = [8, 4];
/** The builder sees to this. */
export const MOST_DEPTH = 80;

/** A point's grid coordinates are (point − origin) × scale. */
export interface Grid {
  readonly origin: Vec3;
  readonly scale: Vec3;
}

const STEPS = 0xffff;
/** Steps left free at each end, because boxes are rounded outwards by a step more than they need. */
const SPARE = 3;

function gridOver({ min, max }: Box): Grid {
  const longest = Math.max(max.x - min.x, max.y - min.y, max.z - min.z, 1e-30);
  const scaleOf = (length: number): number =>
    (STEPS - 2 * SPARE) / Math.max(length, 1e-3 * longest);
  const scale = vec3(scaleOf(max.x - min.x), scaleOf(max.y - min.y), scaleOf(max.z - min.z));
  return {
    origin: vec3(min.x - SPARE / scale.x, min.y - SPARE / scale.y, min.z - SPARE / scale.z),
    scale,
  };
}

/** Items' boxes on a grid, laid out like nodes. Each link holds its item's number. */
export class ItemBoxes {
  readonly grid: Grid;
  readonly boxes: Uint16Array;
  readonly links: Uint32Array;
  count = 0;

  /** `bounds` must hold every item. */
  constructor(most: number, bounds: Box) {
    this.grid = gridOver(bounds);
    this.boxes = new Uint16Array(NODE_SHORTS * most);
    this.links = new Uint32Array(this.boxes.buffer);
  }

  /** An item whose box is not finite can never be hit, and is left out. */
  add(
    item: number,
    minX: number,
    minY: number,
    minZ: number,
    maxX: number,
    maxY: number,
    maxZ: number,
  ): void {
    if (!Number.isFinite(minX + minY + minZ + maxX + maxY + maxZ)) return;
    const { boxes } = this;
    const { origin, scale } = this.grid;
    const at = NODE_SHORTS * this.count;
    boxes[at] = Math.max(0, (minX - origin.x) * scale.x - 1);
    boxes[at + 1] = Math.max(0, (minY - origin.y) * scale.y - 1);
    boxes[at + 2] = Math.max(0, (minZ - origin.z) * scale.z - 1);
    boxes[at + 3] = Math.min(STEPS, (maxX - origin.x) * scale.x + 2);
    boxes[at + 4] = Math.min(STEPS, (maxY - origin.y) * scale.y + 2);
    boxes[at + 5] = Math.min(STEPS, (maxZ - origin.z) * scale.z + 2);
    this.links[NODE_WORDS * this.count++ + 3] = item;
  }
}
