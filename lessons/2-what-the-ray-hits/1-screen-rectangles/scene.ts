import * as THREE from 'three';
import * as kit from '#kit/figure';
import { vec3 } from '#picker';
import { blockGeometry } from './block.ts';

/** The pencil gets more triangles only around it, so they become slivers. */
const REFINABLE: Partial<Record<string, (segments: number) => THREE.BufferGeometry>> = {
  ball: (segments) => new THREE.SphereGeometry(0.5, segments, segments - 1),
  pencil: (segments) => new THREE.CylinderGeometry(0.11, 0.11, 1.9, segments),
};
const geometries = new Map<string, THREE.BufferGeometry>();

export function refine(model: kit.Model, segments: number): void {
  const key = model.name + String(segments);
  const geometry = geometries.get(key) ?? REFINABLE[model.name]?.(segments);
  if (!geometry) return;
  geometries.set(key, geometry);
  model.geometry = geometry;
}

export const COLOURS: Partial<Record<string, string>> = {
  block: kit.CLAY.sky,
  ball: kit.CLAY.sage,
  pencil: kit.CLAY.sand,
  cone: kit.CLAY.lilac,
};

function faceted(
  name: string,
  geometry: THREE.BufferGeometry,
  x: number,
  y: number,
  z: number,
): kit.Model {
  const model = kit.model(name, geometry, COLOURS[name] ?? '', vec3(x, y, z));
  model.material.flatShading = true;
  return model;
}

/** The method tries the models in this order, and leaves the table out. */
export const THREE_MODELS: kit.Scene = {
  ...kit.STILL_LIFE,
  build: () => [
    faceted('block', blockGeometry(), 0, 0, -0.25),
    faceted('ball', new THREE.BufferGeometry(), -1.55, 0.5, 0.35),
    faceted('pencil', new THREE.BufferGeometry(), 1.65, 0.76, 0.2).rotateZ(-0.75),
    kit.table(),
  ],
};

export const BEHIND = vec3(-0.95, 2.75, 7.2);

export const WITH_A_CONE_BEHIND: kit.Scene = {
  ...THREE_MODELS,
  extent: [...THREE_MODELS.extent, vec3(BEHIND.x, BEHIND.y + 0.5, BEHIND.z + 0.4)],
  build: () => [
    faceted('cone', new THREE.ConeGeometry(0.3, 0.7, 5), BEHIND.x, BEHIND.y, BEHIND.z),
    ...THREE_MODELS.build(),
  ],
};
