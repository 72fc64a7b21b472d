import * as THREE from 'three';
import { channelAt, RED } from './texels.ts';

// #region bake-displacement
/** Moves the vertices as the GPU would, in a copy of the geometry, and stops the GPU doing so. */
export function bakeDisplacement(
  mesh: THREE.Mesh<THREE.BufferGeometry, THREE.MeshStandardMaterial>,
): void {
  const { displacementMap, displacementScale, displacementBias } = mesh.material;
  if (!displacementMap) return;

  const geometry = mesh.geometry.clone();
  const position = geometry.getAttribute('position');
  const normals = geometry.getAttribute('normal');
  const uvs = geometry.getAttribute('uv');
  for (let i = 0; i < position.count; i++) {
    const height = channelAt(displacementMap, new THREE.Vector2(uvs.getX(i), uvs.getY(i)), RED);
    const normal = new THREE.Vector3().fromBufferAttribute(normals, i).normalize();
    const { x, y, z } = new THREE.Vector3()
      .fromBufferAttribute(position, i)
      .addScaledVector(normal, displacementScale * height + displacementBias);
    position.setXYZ(i, x, y, z);
  }
  geometry.computeBoundingBox();
  geometry.computeBoundingSphere();
  mesh.geometry = geometry;
  // Other meshes may share the material, and they still need the GPU to move them.
  mesh.material = mesh.material.clone();
  mesh.material.setValues({ displacementScale: 0, displacementBias: 0 });
}
// #endregion
