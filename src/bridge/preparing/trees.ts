// Gives things their tree: by refitting the one that they had before they moved, or else by building one.
import type { Box } from '../../picker/box.ts';
import { buildBvh } from '../../picker/tuned/buildBvh.ts';
import type { Snapshot } from '../../picker/tuned/bvh.ts';
import { boxesAsItems, type Items } from '../../picker/tuned/items.ts';
import { refitBvh } from '../../picker/tuned/refitBvh.ts';
import { isFiniteVector, subtract } from '../../picker/vector.ts';
import type { PlacedBoxes } from '../placedBoxes.ts';

export interface TreeOrder {
  readonly items: Items;
  readonly bounds: Box;
  readonly leafSize: number;
  /** What stays the same from one snapshot to the next, such as a geometry. */
  readonly owner: object;
  /** Which items have moved since the owner's last snapshot, if that is known. */
  readonly hasMoved?: Uint8Array | null;
}

const lastPrepared = new WeakMap<object, Snapshot>();

export function lastSnapshotOf(owner: object): Snapshot | undefined {
  return lastPrepared.get(owner);
}

export function* giveTree(
  snapshot: Snapshot,
  { items, bounds, leafSize, owner, hasMoved = null }: TreeOrder,
): Generator<void> {
  // Anything at infinity would leave the tree's grid no precision. Such things are scanned.
  if (snapshot.bvh || !isFiniteVector(subtract(bounds.max, bounds.min))) return;
  const last = lastPrepared.get(owner);
  const old = last?.bvh;
  if (last) last.bvh = null;
  snapshot.bvh =
    (old && refitBvh(old, items, bounds, hasMoved)) ?? (yield* buildBvh(items, bounds, leafSize));
  lastPrepared.set(owner, snapshot);
}

/** Entering an instance or an object costs as much as several boxes do, so each gets a leaf of its own. */
export function orderFor(
  { flat, bounds }: PlacedBoxes,
  owner: object,
  count = flat.length / 6,
): TreeOrder {
  return { items: boxesAsItems(flat.subarray(0, 6 * count)), bounds, leafSize: 1, owner };
}
