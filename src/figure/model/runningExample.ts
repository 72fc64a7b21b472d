import { vec3 } from '../../picker/vector.ts';
import type { PickState } from './scene.ts';

/** The course's running example. Its numbers are round, so that they can be checked by hand. */
export const RUNNING_PICK: Omit<PickState, 'orbit' | 'revealed'> = {
  pixel: { x: 600, y: 100 },
  size: { width: 800, height: 400 },
  eye: vec3(0, 0, 5),
  target: vec3(0, 0, 0),
  fov: 90,
  near: 1,
  far: 100,
  orthographic: false,
  lensShift: 0,
  lensRise: 0,
  roll: 0,
};
