import * as THREE from 'three';

/** `custom` has a `raycast` of its own. `unsupported` is drawn by three.js but not picked here. */
export type ObjectKind = 'mesh' | 'empty' | 'custom' | 'unsupported';

const UNSUPPORTED_CLASSES = [
  THREE.InstancedMesh,
  THREE.BatchedMesh,
  THREE.SkinnedMesh,
  THREE.Line,
  THREE.Points,
  THREE.Sprite,
  THREE.LOD,
];

export function objectKind(object: THREE.Object3D): ObjectKind {
  const raycastsLike = (type: { prototype: THREE.Object3D }): boolean =>
    object.raycast === type.prototype.raycast;

  if (raycastsLike(THREE.Mesh)) {
    const weights = (object as THREE.Mesh).morphTargetInfluences ?? [];
    return weights.some((weight) => weight !== 0) ? 'unsupported' : 'mesh';
  }
  if (raycastsLike(THREE.Object3D)) return 'empty';
  return UNSUPPORTED_CLASSES.some(raycastsLike) ? 'unsupported' : 'custom';
}
