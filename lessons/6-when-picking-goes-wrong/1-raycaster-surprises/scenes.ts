// The props. They have few triangles, because a map of errors casts thousands of rays at them.
import * as THREE from 'three';
import { TeapotGeometry } from 'three/addons/geometries/TeapotGeometry.js';
import * as kit from '#kit/figure';
import type { Vec3 } from '#picker';

const PORCELAIN = '#cbd6e2';

/** These props, and a holder for the subject of a surprise. */
export function sceneWith(build: () => kit.Model[], base: kit.Scene = kit.STILL_LIFE): kit.Scene {
  return { ...base, build, buildOthers: () => [new THREE.Group()] };
}

/** The object itself, or else the last mesh under it. */
export function meshIn(object: THREE.Object3D): THREE.Mesh {
  const mesh = object.getObjectsByProperty('isMesh', true).at(-1);
  if (mesh instanceof THREE.Mesh) return mesh as THREE.Mesh;
  throw new Error(`"${object.name}" holds no mesh.`);
}

export function teapot(at: Vec3, scale: number): kit.Model {
  const model = kit.teapot(at, scale);
  // The red of an error map would not show on the usual peach.
  model.material.color.set(PORCELAIN);
  model.geometry = new TeapotGeometry(1, 5).translate(0, 1, 0);
  model.geometry.computeBoundingBox();
  return model;
}

export function cone(x: number, z: number): kit.Model {
  return kit.model('cone', new THREE.ConeGeometry(0.4, 1.3, 20), kit.CLAY.lilac, { x, y: 0.65, z });
}

export function ball(at: Vec3, radius: number): kit.Model {
  return kit.model('ball', new THREE.SphereGeometry(radius, 24, 16), kit.CLAY.sage, at);
}

export function gem(at: Vec3, radius: number): kit.Model {
  return kit.model('gem', new THREE.DodecahedronGeometry(radius), kit.CLAY.sky, at);
}

/** `texelAt` gives red, green, blue and alpha from 0 to 255, for a uv. */
export function textureOf(
  width: number,
  height: number,
  texelAt: (u: number, v: number) => readonly number[],
): THREE.DataTexture {
  const texels = new Uint8Array(4 * width * height);
  for (let texel = 0; texel < width * height; texel++) {
    const [column, row] = [texel % width, Math.floor(texel / width)];
    texels.set(texelAt(column / (width - 1), row / (height - 1)), 4 * texel);
  }
  return Object.assign(new THREE.DataTexture(texels, width, height), { needsUpdate: true });
}
