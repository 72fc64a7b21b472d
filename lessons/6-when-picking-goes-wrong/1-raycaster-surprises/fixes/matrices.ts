import type * as THREE from 'three';

// #region refresh-matrices
/** Call it on a camera, or on a whole model with its bones, after it or any parent has moved. */
export function refreshMatrices(object: THREE.Object3D): void {
  object.updateWorldMatrix(true, false);
  // Not `updateWorldMatrix(true, true)`, which leaves a SkinnedMesh's `bindMatrixInverse` stale.
  object.updateMatrixWorld(true);
}
// #endregion
