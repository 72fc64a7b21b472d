import * as THREE from 'three';

/** `custom` has a `raycast` of its own. A skinned mesh is a `mesh`. */
export type ObjectKind =
  | 'mesh'
  | 'instances'
  | 'line'
  | 'points'
  | 'sprite'
  | 'lod'
  | 'empty'
  | 'custom';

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

/**
 * three.js's own methods. A program may have replaced one before this file is loaded. A replacement has
 * another name, or is no method.
 */
const OWN = KINDS.map(([{ prototype }, kind]) => {
  const { raycast } = prototype as { raycast: (...args: never[]) => void };
  const isOwn = raycast.name === 'raycast' && !Object.hasOwn(raycast, 'prototype');
  return { raycast: isOwn ? raycast : null, kind };
});
export const MESH_RAYCAST = OWN[0]?.raycast;

export function objectKind({ raycast }: { readonly raycast: unknown }): ObjectKind {
  if (raycast === MESH_RAYCAST) return 'mesh';
  const kind = OWN.find((own) => own.raycast === raycast)?.kind ?? 'custom';
  // Instances are cast through a plain mesh, so a replacement of its method is theirs too.
  return kind === 'instances' && THREE.Mesh.prototype.raycast !== MESH_RAYCAST ? 'custom' : kind;
}
