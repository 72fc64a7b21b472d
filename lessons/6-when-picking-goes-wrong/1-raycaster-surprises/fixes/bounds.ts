import type * as THREE from 'three';

// #region refresh-bounds
/** Instanced and skinned meshes keep bounds of their own, which may be built from the geometry's. */
function ownersOfBounds(mesh: THREE.Mesh): (THREE.BufferGeometry | THREE.InstancedMesh)[] {
  const hasOwn = 'computeBoundingSphere' in mesh;
  return hasOwn ? [mesh.geometry, mesh as THREE.InstancedMesh] : [mesh.geometry];
}

/** Call it after moving vertices, instances or bones, once the world matrices are up to date. */
export function refreshBounds(mesh: THREE.Mesh): void {
  for (const owner of ownersOfBounds(mesh)) {
    owner.computeBoundingSphere();
    if (owner.boundingBox) owner.computeBoundingBox();
  }
}
// #endregion

// #region allow-for-shear
/** No matrix stretches anything by more than √3 times the length of its longest column. */
export function allowForShear(mesh: THREE.Mesh): void {
  for (const owner of ownersOfBounds(mesh)) {
    // Measuring first means that a second call does not enlarge it twice.
    owner.computeBoundingSphere();
    if (owner.boundingSphere) owner.boundingSphere.radius *= Math.sqrt(3);
  }
}
// #endregion
