import * as THREE from 'three';
import { boxCorners } from '../../picker/box.ts';
import { vec3 } from '../../picker/vector.ts';
import { CLAY, type Model } from '../../files/models/model.ts';
import type { PickState, Scene } from '../model/scene.ts';
import { RUNNING_PICK } from '../model/runningExample.ts';
import { model, slab, teapot } from './models.ts';

/** The scene of the worked examples: a wall at z = 0, ruled in unit squares. */
export const WALL: Scene = {
  groundY: -2.25,
  extent: [
    ...boxCorners(vec3(-6.5, -2, 0), vec3(6.5, 3.5, 0)),
    vec3(-6.5, -2, 2.75),
    vec3(6.5, -2, 2.75),
  ],

  build(): Model[] {
    return [
      slab('wall', vec3(13, 5.5, 0.25), vec3(0, 0.75, -0.125), 1),
      slab('floor', vec3(13, 0.25, 3), vec3(0, -2.125, 1.25), 1),
      teapot(vec3(1.4, -2, 1.1), 0.7),
      model('cone', new THREE.ConeGeometry(0.6, 1.9, 32), CLAY.lilac, vec3(-4.6, -1.05, 0.8)),
    ];
  },
};

export const RUNNING_EXAMPLE: PickState = {
  ...RUNNING_PICK,
  orbit: { azimuth: 42, elevation: 13 },
  revealed: false,
};
