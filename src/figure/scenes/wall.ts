import * as THREE from 'three';
import { vec3 } from '../../picker/vector.ts';
import type { Model, PickState, Scene } from '../model/figure.ts';
import { boxCorners, CLAY, model, slab, teapot } from './models.ts';

/** The scene of the worked examples: a wall at z = 0, ruled in unit squares. */
export const WALL: Scene = {
  groundY: -3.2,
  extent: boxCorners(vec3(-8, -3, 0), vec3(8, 4.5, 0)),

  build(): Model[] {
    return [
      slab('wall', vec3(16, 7.5, 0.2), vec3(0, 0.75, -0.1), 1),
      slab('floor', vec3(16, 0.2, 6), vec3(0, -3.1, 2.8), 1),
      teapot(vec3(-3.2, -3, 1.1), 0.8),
      model('cone', new THREE.ConeGeometry(0.7, 2.2, 32), CLAY.lilac, vec3(3, -1.9, 0.8)),
    ];
  },
};

/** The course's running example. Its numbers are round, so that they can be checked by hand. */
export const RUNNING_EXAMPLE: PickState = {
  pixel: { x: 600, y: 100 },
  size: { width: 800, height: 400 },
  eye: vec3(0, 0, 5),
  target: vec3(0, 0, 0),
  fov: 90,
  near: 1,
  far: 100,
  orthographic: false,
  lensShift: 0,
  orbit: { azimuth: 48, elevation: 20 },
  revealed: false,
};
