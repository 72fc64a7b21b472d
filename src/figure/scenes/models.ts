import * as THREE from 'three';
import { TeapotGeometry } from 'three/addons/geometries/TeapotGeometry.js';
import type { Vec3 } from '../../picker/vector.ts';
import { CLAY, type Model } from '../../files/models/model.ts';

export function model(
  name: string,
  geometry: THREE.BufferGeometry,
  color: string,
  at: Vec3,
): Model {
  const material = new THREE.MeshStandardMaterial({ color, roughness: 0.55 });
  const mesh = new THREE.Mesh(geometry, material);
  mesh.name = name;
  mesh.position.copy(at);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/** Two units tall in its own space, standing on its origin, with its spout along +x. */
export function teapot(at: Vec3, scale: number): Model {
  const mesh = model('teapot', new TeapotGeometry(1, 7).translate(0, 1, 0), CLAY.peach, at);
  mesh.scale.setScalar(scale);
  // It is an open shell: one can look down its spout.
  mesh.material.side = THREE.DoubleSide;
  return mesh;
}

/** A board ruled in squares of side `cell`, measured from the world's origin. */
export function slab(name: string, size: Vec3, centre: Vec3, cell: number): Model {
  const geometry = new THREE.BoxGeometry(size.x, size.y, size.z);
  const position = geometry.getAttribute('position');
  const liesFlat = size.y < size.z;
  for (let vertex = 0; vertex < position.count; vertex++) {
    const along = liesFlat ? position.getZ(vertex) + centre.z : position.getY(vertex) + centre.y;
    geometry
      .getAttribute('uv')
      .setXY(vertex, (position.getX(vertex) + centre.x) / cell, along / cell);
  }

  const mesh = model(name, geometry, '#ffffff', centre);
  mesh.material.setValues({ map: ruledTexture(), roughness: 1 });
  mesh.castShadow = false;
  mesh.userData.isBackdrop = true;
  return mesh;
}

function ruledTexture(): THREE.DataTexture {
  const side = 128;
  const texels = new Uint8Array(4 * side * side).fill(255);
  const isRule = (i: number): boolean => i === 0 || i === side - 1;
  for (let texel = 0; texel < side * side; texel++) {
    if (isRule(texel % side) || isRule(Math.floor(texel / side))) {
      texels.fill(188, 4 * texel, 4 * texel + 3);
    }
  }
  const texture = new THREE.DataTexture(texels, side, side);
  texture.wrapS = texture.wrapT = THREE.RepeatWrapping;
  texture.magFilter = THREE.LinearFilter;
  texture.minFilter = THREE.LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.anisotropy = 4;
  texture.needsUpdate = true;
  return texture;
}
