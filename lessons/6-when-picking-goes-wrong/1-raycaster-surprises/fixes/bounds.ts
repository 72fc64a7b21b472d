import * as THREE from 'three';

// #region refresh-bounds
/** Call it after moving vertices, instances or bones, once the world matrices are up to date. */
export function refreshBounds(mesh: THREE.Mesh): void {
  // These two keep bounds of their own, apart from their geometry's.
  const hasOwn = mesh instanceof THREE.InstancedMesh || mesh instanceof THREE.SkinnedMesh;
  const owner = hasOwn ? mesh : mesh.geometry;
  owner.computeBoundingSphere();
  if (owner.boundingBox) owner.computeBoundingBox();
}
// #endregion

// #region allow-for-shear
/** No matrix stretches anything by more than √3 times the length of its longest column. */
export function allowForShear(geometry: THREE.BufferGeometry): void {
  geometry.computeBoundingSphere();
  if (geometry.boundingSphere) geometry.boundingSphere.radius *= Math.sqrt(3);
}
// #endregion
