import type { Snapshot } from '../../picker/tuned/bvh.ts';
import { Primitives } from '../../picker/tuned/items.ts';
import { instancesOf, type Instanced, type Instances } from '../instances.ts';
import { PlacedBoxes } from '../placedBoxes.ts';
import type { Shape } from '../shapes.ts';
import { giveTree, lastSnapshotOf, orderFor } from './trees.ts';

/** By the corners of a primitive. Large enough that a tree keeps under 9 bytes for each. */
const LEAF_SIZES = [0, 15, 12, 10];

export function* prepareShape(shape: Shape): Generator<void> {
  if (shape.bvh) return;
  const { positions, indices, joining, start, end, objectBounds: bounds, owner } = shape;
  const items = new Primitives(shape, joining, start, end);
  const last = lastSnapshotOf(owner) as Shape | undefined;
  const lastOrder = last?.bvh?.order;
  const fitted = last?.indices === indices && last.version === shape.version && last.fitted;
  const hasMoved = fitted && fitted.length === positions.length ? items.movedSince(fitted) : null;
  yield* giveTree(shape, {
    items,
    bounds,
    leafSize: LEAF_SIZES[joining.size] ?? 1,
    owner,
    hasMoved,
  });
  if (lastOrder && (shape as Snapshot).bvh?.order === lastOrder)
    shape.fitted = (positions as Float32Array).slice();
}

/** In the space of the whole mesh. */
export function boxesOfInstances({ shapes, matrices }: Instances): PlacedBoxes {
  const boxes = new PlacedBoxes(shapes.length);
  shapes.forEach((shape, instance) => {
    if (shape) boxes.set(instance, shape.objectBounds, matrices, 16 * instance);
  });
  return boxes;
}

export function* prepareInstances(mesh: Instanced): Generator<void> {
  const instances = instancesOf(mesh);
  for (const shape of new Set(instances.shapes)) if (shape) yield* prepareShape(shape);
  if (!instances.bvh) yield* giveTree(instances, orderFor(boxesOfInstances(instances), mesh));
}
