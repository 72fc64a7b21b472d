import type * as THREE from 'three';
import type { Caster } from '../surprise.ts';

export function materialAt({ object, face }: THREE.Intersection): THREE.Material | undefined {
  const { material } = object as Partial<THREE.Mesh>;
  return Array.isArray(material) ? material[face?.materialIndex ?? 0] : material;
}

// #region shown-hits
function isVisible(object: THREE.Object3D | null): boolean {
  return object === null || (object.visible && isVisible(object.parent));
}

export function shownHits(
  raycaster: Caster,
  camera: THREE.Camera,
  objects: THREE.Object3D[],
): THREE.Intersection[] {
  raycaster.layers.mask = camera.layers.mask;
  return raycaster.intersectObjects(objects).filter((hit) => {
    const material = materialAt(hit);
    return isVisible(hit.object) && material?.visible && material.colorWrite;
  });
}
// #endregion
