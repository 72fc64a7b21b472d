import type { Box } from '../box.ts';
import {
  costOf,
  COUNT_BITS,
  COUNT_MASK,
  gridOver,
  MOST_DEPTH,
  NODE_SHORTS,
  NODE_WORDS,
  storeBox,
  storeBoxAround,
  type Bvh,
  type Grid,
} from './bvh.ts';
import { chooseSplit, type Split } from './chooseSplit.ts';
import { emptyBox, type Items } from './items.ts';

/** Halving needs at most 28 more levels. */
const DEPTH_TO_HALVE_FROM = MOST_DEPTH - 30;
/** A few milliseconds of work. */
const ITEMS_PER_STEP = 200_000;

/** Items' boxes on a grid, laid out like nodes. Each link holds its item's number. */
class ItemBoxes {
  readonly grid: Grid;
  readonly boxes: Uint16Array;
  readonly links: Uint32Array;
  count = 0;

  constructor(most: number, bounds: Box) {
    this.grid = gridOver(bounds);
    this.boxes = new Uint16Array(NODE_SHORTS * most);
    this.links = new Uint32Array(this.boxes.buffer);
  }

  /** An item with no place can never be hit, and is left out. */
  add(source: Items, from: number, to: number): void {
    const box = new Float64Array(6);
    for (let item = from; item < to; item++) {
      source.grow(emptyBox(box), null, item, item + 1);
      if (!Number.isFinite((box[0] ?? 0) + (box[1] ?? 0) + (box[2] ?? 0))) continue;
      storeBox(this.boxes, this.count, box, this.grid);
      this.links[NODE_WORDS * this.count++ + 3] = item;
    }
  }
}

/** `bounds` must hold every item. It pauses now and then, so that a page can spread a large build over several frames. */
export function* buildBvh(
  source: Items,
  bounds: Box,
  leafSize: number,
): Generator<void, Bvh | null> {
  const items = new ItemBoxes(source.count, bounds);
  for (let from = 0; from < source.count; from += ITEMS_PER_STEP / 2) {
    items.add(source, from, Math.min(source.count, from + ITEMS_PER_STEP / 2));
    yield;
  }
  if (items.count === 0) return null;
  const { grid } = items;
  const weights = Float64Array.of(1 / grid.scale.x, 1 / grid.scale.y, 1 / grid.scale.z);
  const links = [0];
  const waiting = [{ node: 0, from: 0, to: items.count, depth: 0 }];

  let work = 0;
  for (let task = waiting.pop(); task; task = waiting.pop()) {
    const { node, from, to, depth } = task;
    if (to - from <= leafSize) {
      links[node] = (from << COUNT_BITS) | (to - from);
      continue;
    }

    // Split the items where that is cheapest. Failing that, halve the list as it stands.
    const split = depth < DEPTH_TO_HALVE_FROM ? chooseSplit(items.boxes, from, to, weights) : null;
    const cut = split ? partition(items, from, to, split) : (from + to) >>> 1;
    const child = links.push(0, 0) - 2;
    links[node] = child << COUNT_BITS;
    waiting.push(
      { node: child + 1, from: cut, to, depth: depth + 1 },
      { node: child, from, to: cut, depth: depth + 1 },
    );

    work += to - from + 50;
    if (work < ITEMS_PER_STEP) continue;
    work = 0;
    yield;
  }
  return measured(links, items);
}

/** Moves the items of the split's left side to the front, and returns where the others start. */
function partition(
  { boxes, links }: ItemBoxes,
  from: number,
  to: number,
  { axis, middle }: Split,
): number {
  const goesLeft = (item: number): boolean =>
    (boxes[NODE_SHORTS * item + axis] ?? 0) + (boxes[NODE_SHORTS * item + axis + 3] ?? 0) < middle;
  let [left, right] = [from, to - 1];
  for (;;) {
    while (left <= right && goesLeft(left)) left++;
    while (left <= right && !goesLeft(right)) right--;
    if (left > right) return left;
    for (let word = 0; word < NODE_WORDS; word++) {
      const held = links[NODE_WORDS * left + word] ?? 0;
      links[NODE_WORDS * left + word] = links[NODE_WORDS * right + word] ?? 0;
      links[NODE_WORDS * right + word] = held;
    }
  }
}

/** Children come after their parent, so going backwards finds every box that it needs ready. */
function measured(nodeLinks: readonly number[], items: ItemBoxes): Bvh {
  const boxes = new Uint16Array(NODE_SHORTS * nodeLinks.length);
  const links = new Uint32Array(boxes.buffer);
  for (let node = nodeLinks.length - 1; node >= 0; node--) {
    const link = nodeLinks[node] ?? 0;
    const [first, count] = [link >>> COUNT_BITS, link & COUNT_MASK];
    storeBoxAround(boxes, node, count > 0 ? items.boxes : boxes, first, count || 2);
    links[NODE_WORDS * node + 3] = link;
  }
  const order = new Uint32Array(items.count).map((_, i) => items.links[NODE_WORDS * i + 3] ?? 0);
  return { boxes, links, order, grid: items.grid, builtCost: costOf(boxes, items.grid) };
}
