import * as THREE from 'three';
import { boxCorners } from '../../picker/box.ts';
import { vec3 } from '../../picker/vector.ts';
import { CLAY, type Model } from '../../files/models/model.ts';
import type { PickState, Scene } from '../model/scene.ts';
import { model, slab, teapot } from './models.ts';

export function table(): Model {
  return slab('table', vec3(5.2, 0.125, 3.2), vec3(0, -0.0625, 0), 0.5);
}

/** Five models on a table whose top is y = 0. */
export const STILL_LIFE: Scene = {
  groundY: -0.125,
  extent: [...boxCorners(vec3(-2.6, -0.12, -1.6), vec3(2.6, 0, 1.6)), vec3(0, 1.5, -1)],

  build(): Model[] {
    const torus = new THREE.TorusGeometry(0.42, 0.17, 16, 36);
    const cube = new THREE.BoxGeometry(0.5, 0.5, 0.5);
    const ball = new THREE.SphereGeometry(0.3, 28, 18);
    const cone = new THREE.ConeGeometry(0.4, 1.3, 32);
    return [
      teapot(vec3(0.55, 0, -0.1), 0.58).rotateY(-0.35),
      model('ring', torus, CLAY.sky, vec3(-1.7, 0.59, 0.1)).rotateY(0.55),
      model('cube', cube, CLAY.sand, vec3(1.6, 0.25, 0.95)).rotateY(0.5),
      model('ball', ball, CLAY.sage, vec3(-0.65, 0.3, 0.85)),
      model('cone', cone, CLAY.lilac, vec3(-0.85, 0.65, -0.95)),
      table(),
    ];
  },
};

/** The pointer rests on the teapot, well off centre. */
export const AT_THE_TABLE: PickState = {
  pixel: { x: 500, y: 160 },
  size: { width: 800, height: 400 },
  eye: vec3(-0.5, 1.9, 4.2),
  target: vec3(0, 0.4, 0),
  fov: 36,
  near: 1,
  far: 12,
  orthographic: false,
  lensShift: 0,
  lensRise: 0,
  roll: 0,
  orbit: { azimuth: 52, elevation: 25 },
  revealed: false,
};
