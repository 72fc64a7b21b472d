import * as THREE from 'three';
import { CLAY } from './model.ts';

const CLAY_COLOURS = Object.values(CLAY);

/** A metal shows only what it reflects, and the stage has no surroundings to reflect. */
const MAX_METALNESS = 0.3;

/** For a surface that its file gives no material. Each `part` takes the next colour. */
export function plainMaterial(
  geometry: THREE.BufferGeometry,
  part = 0,
): THREE.MeshStandardMaterial {
  const vertexColors = geometry.hasAttribute('color');
  return new THREE.MeshStandardMaterial({
    color: vertexColors ? 'white' : CLAY_COLOURS[part % CLAY_COLOURS.length],
    vertexColors,
    roughness: 0.55,
    // These files make no promise about winding, and scans are open shells.
    side: THREE.DoubleSide,
  });
}

/** A copy of the material that the stage's lights can show. */
export function stageMaterial(
  original: THREE.Material,
  geometry: THREE.BufferGeometry,
): THREE.MeshStandardMaterial {
  const material =
    original instanceof THREE.MeshStandardMaterial ? original.clone() : lit(original);
  material.metalness = Math.min(material.metalness, MAX_METALNESS);
  material.flatShading = !geometry.hasAttribute('normal');
  return material;
}

/** glTF's unlit material. */
function lit(unlit: THREE.Material): THREE.MeshStandardMaterial {
  const material = new THREE.MeshStandardMaterial();
  if (unlit instanceof THREE.MeshBasicMaterial)
    material.setValues({ color: unlit.color, map: unlit.map });
  THREE.Material.prototype.copy.call(material, unlit);
  return material;
}
