import * as THREE from 'three';

/** `custom` has a `raycast` of its own. A skinned mesh is a `mesh`. */
export type ObjectKind =
  'mesh' | 'instances' | 'line' | 'points' | 'sprite' | 'lod' | 'empty' | 'custom';

const KINDS = [
  [THREE.Mesh, 'mesh'],
  [THREE.Object3D, 'empty'],
  [THREE.InstancedMesh, 'instances'],
  [THREE.BatchedMesh, 'instances'],
  [THREE.SkinnedMesh, 'mesh'],
  [THREE.Line, 'line'],
  [THREE.Points, 'points'],
  [THREE.Sprite, 'sprite'],
  [THREE.LOD, 'lod'],
] as const;

export function objectKind(object: THREE.Object3D): ObjectKind {
  for (const kind of KINDS) if (object.raycast === kind[0].prototype.raycast) return kind[1];
  return 'custom';
}
