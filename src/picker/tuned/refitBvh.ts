// When items move, a tree can keep its cuts and only measure its boxes again. That is far quicker than a build.
import { growBox, type Box } from '../box.ts';
import { AXES, distance } from '../vector.ts';
import * as layout from './bvh.ts';
import { emptyBox, type Items } from './items.ts';

const { COUNT_BITS, COUNT_MASK, NODE_WORDS, STEPS, storeBox, storeBoxAround } = layout;

/** Items that were neighbours may drift apart, and swell their boxes. Past this, building again pays. */
const MOST_GROWTH_OF_COST = 1.5;
/** A new grid leaves this share of room on each side, so that the next small move still fits it. */
const HEADROOM = 0.1;

/**
 * It uses up the old tree. Null if the items need a new one. `hasMoved` has a 1 for each item that may have
 * moved. Without it, they all may have.
 */
export function refitBvh(
  old: layout.Bvh,
  items: Items,
  bounds: Box,
  hasMoved: Uint8Array | null,
): layout.Bvh | null {
  const { boxes, links, order } = old;
  if (order.length !== items.count) return null;
  const keepsGrid = suits(old.grid, bounds);
  const grid = keepsGrid
    ? old.grid
    : layout.gridOver(growBox(bounds, HEADROOM * distance(bounds.min, bounds.max)));

  // Children come after their parent, so go backwards.
  const box = new Float64Array(6);
  const hasChanged = new Uint8Array(links.length / NODE_WORDS);
  for (let node = hasChanged.length - 1; node >= 0; node--) {
    const link = links[NODE_WORDS * node + 3] ?? 0;
    const first = link >>> COUNT_BITS;
    const count = link & COUNT_MASK;
    if (count === 0) {
      if (!hasChanged[first] && !hasChanged[first + 1]) continue;
      storeBoxAround(boxes, node, boxes, first, 2);
    } else {
      if (keepsGrid && hasMoved && !hasAny(hasMoved, order, first, first + count)) continue;
      items.grow(emptyBox(box), order, first, first + count);
      storeBox(boxes, node, box, grid);
    }
    hasChanged[node] = 1;
  }
  return layout.costOf(boxes, grid) <= MOST_GROWTH_OF_COST * old.builtCost
    ? { ...old, grid }
    : null;
}

/** Whether the grid holds these bounds, and is not much too coarse for them. */
function suits({ origin, scale }: layout.Grid, { min, max }: Box): boolean {
  const spans = AXES.map((axis) => ({
    low: (min[axis] - origin[axis]) * scale[axis],
    high: (max[axis] - origin[axis]) * scale[axis],
  }));
  return (
    spans.every(({ low, high }) => low >= 1 && high <= STEPS - 2) &&
    spans.some(({ low, high }) => high - low > STEPS / 4)
  );
}

function hasAny(flags: Uint8Array, order: Uint32Array, from: number, to: number): boolean {
  let any = 0;
  for (let i = from; i < to; i++) any |= flags[order[i] ?? 0] ?? 0;
  return any > 0;
}
