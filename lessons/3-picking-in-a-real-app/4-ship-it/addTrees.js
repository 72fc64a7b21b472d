import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh';

export function addTrees(model) {
  model.traverse((part) => {
    const bends = part.isSkinnedMesh || part.morphTargetInfluences;
    if (!part.isMesh || part.isInstancedMesh || bends) return;
    part.geometry.boundsTree ??= new MeshBVH(part.geometry);
    part.raycast = acceleratedRaycast;
  });
}
