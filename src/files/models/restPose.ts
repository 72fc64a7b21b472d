import * as THREE from 'three';

/** Another geometry over the same data. */
export function shareGeometry(original: THREE.BufferGeometry): THREE.BufferGeometry {
  const geometry = new THREE.BufferGeometry().setIndex(original.index);
  geometry.attributes = { ...original.attributes };
  geometry.boundingBox = original.boundingBox?.clone() ?? null;
  geometry.boundingSphere = original.boundingSphere?.clone() ?? null;
  return geometry;
}

export function canDeform(mesh: THREE.Mesh): boolean {
  return mesh instanceof THREE.SkinnedMesh || Object.keys(mesh.geometry.morphAttributes).length > 0;
}

/** Bones and morphs move vertices on the GPU. This moves them in the data, where a picker looks. */
export function restPose(mesh: THREE.Mesh): THREE.BufferGeometry {
  const geometry = shareGeometry(mesh.geometry);
  geometry.deleteAttribute('skinIndex').deleteAttribute('skinWeight');

  const stored = geometry.getAttribute('position');
  const posed = new THREE.BufferAttribute(new Float32Array(3 * stored.count), 3);
  const [before, after] = [new THREE.Vector3(), new THREE.Vector3()];
  let [reach, furthestMove] = [0, 0];
  for (let vertex = 0; vertex < stored.count; vertex++) {
    before.fromBufferAttribute(stored, vertex);
    mesh.getVertexPosition(vertex, after);
    posed.setXYZ(vertex, after.x, after.y, after.z);
    reach = Math.max(reach, before.length());
    furthestMove = Math.max(furthestMove, after.distanceTo(before));
  }
  geometry.setAttribute('position', posed);

  // The file's normals are the better ones, as long as they still fit.
  if (furthestMove > 1e-4 * reach && geometry.hasAttribute('normal')) {
    geometry.deleteAttribute('normal').computeVertexNormals();
  }
  return geometry;
}
