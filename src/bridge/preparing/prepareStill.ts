import type * as THREE from 'three';
import { instancesOf, type Instanced } from '../instances.ts';
import { objectKind } from '../objectKind.ts';
import { PlacedBoxes } from '../placedBoxes.ts';
import { stillScenes, stir, type Member } from '../stillScenes.ts';
import { canBeRead } from '../unreadable.ts';
import { drawnVertices } from '../vertices.ts';
import { boxesOfInstances } from './prepareShapes.ts';
import { giveTree, orderFor } from './trees.ts';

/** An instanced mesh may be a root too, and it already owns the tree over its instances. */
const owners = new WeakMap<THREE.Object3D, object>();

function onChildChange({ target }: { readonly target: THREE.Object3D }): void {
  stir(target);
}

export function* prepareStill(root: THREE.Object3D): Generator<void> {
  // Adding or removing an object is a change that we can hear of.
  const places = new Map<THREE.Object3D, number>();
  root.traverse((object) => {
    places.set(object, places.size);
    object.addEventListener('childadded', onChildChange);
    object.addEventListener('childremoved', onChildChange);
  });

  const boxes = new PlacedBoxes(places.size);
  const [meshes, others]: [THREE.Object3D[], Member[]] = [[], []];
  const enterBox = (mesh: THREE.Mesh, isInstanced: boolean): boolean => {
    if (!canBeRead(mesh, false)) return false;
    const objectBounds = isInstanced
      ? boxesOfInstances(instancesOf(mesh as Instanced)).bounds
      : drawnVertices(mesh).objectBounds;
    return boxes.set(meshes.length, objectBounds, mesh.matrixWorld.elements);
  };
  const gather = (object: THREE.Object3D): void => {
    const kind = objectKind(object);
    const isWholeBranch = kind === 'custom' || kind === 'lod';
    const isMesh = kind === 'mesh' || kind === 'instances';
    if (isMesh && enterBox(object as THREE.Mesh, kind === 'instances')) meshes.push(object);
    else if (kind !== 'empty') others.push({ object, isWholeBranch });
    if (!isWholeBranch) object.children.forEach(gather);
  };
  root.children.forEach(gather);

  // It is used only once it has its tree. Being listed meanwhile lets a change be heard.
  const scene = { meshes, others, places, bvh: null };
  const owner = owners.get(root) ?? {};
  owners.set(root, owner);
  stillScenes.set(root, scene);
  yield* giveTree(scene, orderFor(boxes, owner, meshes.length));
}
