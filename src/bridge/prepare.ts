import type * as THREE from 'three';
import { instancesOf, prepareInstances, type Instanced } from './instances.ts';
import { objectKind } from './objectKind.ts';
import { prepareShape, shapeOf } from './shapes.ts';

/** Builds the trees that are lacking under an object. A page can paint between its steps. */
export function* prepareInSteps(root: THREE.Object3D): Generator<void> {
  const kind = objectKind(root);
  if (kind === 'mesh') yield* prepareShape(shapeOf(root as THREE.Mesh));
  if (kind === 'instances') yield* prepareInstances(instancesOf(root as Instanced));
  for (const child of root.children) yield* prepareInSteps(child);
}
