import * as THREE from 'three';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { plainMaterial } from './materials.ts';
import { checkLines } from './objLines.ts';
import { readMtl, type Finish } from './readMtl.ts';
import type { Source } from './Source.ts';

export async function read(bytes: ArrayBuffer, source: Source): Promise<THREE.Object3D> {
  const { text, libraries, encoding } = checkLines(bytes, source.notes);
  const group = new OBJLoader().parse(text);
  const meshes = group.children.filter((child): child is THREE.Mesh => child instanceof THREE.Mesh);

  const names = (mesh: THREE.Mesh): string[] => [mesh.material].flat().map(({ name }) => name);
  const wanted = new Set(meshes.flatMap(names));
  const finishes = new Map<string, Finish>();
  // Both files spell the materials' names, so they must be read in the same code page.
  const codePage = encoding.startsWith('utf') ? undefined : encoding;
  for (const uri of libraries) {
    for (const [name, finish] of await readMtl(source, uri, wanted, codePage))
      finishes.set(name, finish);
  }

  let part = 0;
  for (const mesh of meshes) {
    mendColours(mesh.geometry, source);
    const materials = names(mesh).map((name) => {
      const material = plainMaterial(mesh.geometry, part++);
      material.setValues({ name, ...finishes.get(name) });
      return material;
    });
    const [only, another] = materials;
    mesh.material = only && !another ? only : materials;
  }
  return group;
}

/** Vertex colours are no part of the standard, so exporters differ. */
function mendColours(geometry: THREE.BufferGeometry, source: Source): void {
  const { color, position } = geometry.attributes;
  if (!color) return;
  if (color.count !== position?.count) {
    geometry.deleteAttribute('color');
    source.notes.add('Vertex colours are left out, as only some vertices have them.');
  } else if (color.array.some((value) => value > 2)) {
    // They run to 255. The loader took them to run to 1, and has made them linear.
    const rgb = new THREE.Color();
    for (let vertex = 0; vertex < color.count; vertex++) {
      rgb.fromBufferAttribute(color, vertex).convertLinearToSRGB();
      rgb.multiplyScalar(1 / 255).convertSRGBToLinear();
      color.setXYZ(vertex, rgb.r, rgb.g, rgb.b);
    }
  }
}
