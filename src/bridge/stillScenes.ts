// A tree over whole objects, for a scene in which nothing will move.
import type * as THREE from 'three';
import type { Snapshot } from '../picker/tuned/bvh.ts';

export interface Member {
  readonly object: THREE.Object3D;
  /** Whether its children are left to it, because it may choose among them or shield them. */
  readonly isWholeBranch: boolean;
}

export interface StillScene extends Snapshot {
  /** The tree's items. */
  readonly meshes: readonly THREE.Object3D[];
  /** Those that no box holds, such as lines and sprites, whose size depends on the pick. */
  readonly others: readonly Member[];
  /** Each object's place in a plain walk through the scene, which decides ties. */
  readonly places: ReadonlyMap<THREE.Object3D, number>;
}

/** By their roots. */
export const stillScenes = new WeakMap<THREE.Object3D, StillScene>();

/** Ends the promise of every still scene that holds this object. */
export function stir(object: THREE.Object3D): void {
  stillScenes.delete(object);
  if (object.parent) stir(object.parent);
}
