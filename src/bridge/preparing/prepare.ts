import type * as THREE from 'three';
import type { Instanced } from '../instances.ts';
import { objectKind } from '../objectKind.ts';
import { shapeOf } from '../shapes.ts';
import { stir } from '../stillScenes.ts';
import { canBeRead } from '../unreadable.ts';
import type { Drawn } from '../vertices.ts';
import { prepareInstances, prepareShape } from './prepareShapes.ts';
import { prepareStill } from './prepareStill.ts';

export interface PrepareOptions {
  /** A promise that nothing under the object moves or changes shape until the next `prepare`. */
  readonly still?: boolean;
}

/** About a frame. */
const SLICE_MS = 16;

/** Builds or refits the trees that are lacking under an object. A page can paint between its steps. */
export function* prepareInSteps(
  root: THREE.Object3D,
  { still = false }: PrepareOptions = {},
): Generator<void> {
  if (still) {
    // Before the first picture the matrices are not yet made, and the tree would have every mesh at the origin.
    root.updateWorldMatrix(true, false);
    root.updateMatrixWorld(true);
  }
  const objects: THREE.Object3D[] = [];
  root.traverse((object) => objects.push(object));
  objects.forEach(stir);
  for (const object of objects) {
    const kind = objectKind(object);
    const hasShape = kind === 'mesh' || kind === 'line' || kind === 'points';
    if (!(hasShape || kind === 'instances') || !canBeRead(object as Drawn, false)) continue;
    yield* hasShape
      ? prepareShape(shapeOf(object as Drawn))
      : prepareInstances(object as Instanced);
  }
  if (still) yield* prepareStill(root);
}

/** Runs the steps to their end, or until they are no longer wanted, and lets the page answer meanwhile. */
export async function inSlices(steps: Iterator<void>, isWanted: () => boolean): Promise<void> {
  let sliceStart = performance.now();
  while (isWanted() && !steps.next().done) {
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceStart = performance.now();
  }
}
