import * as kit from '#kit/figure';
import { vec3, type Vec3 } from '#picker';

export const STATE = {
  ...kit.AT_THE_TABLE,
  /** Of the whole set of pawns, in degrees. */
  turn: 0,
  /** The cactus's morph weight, and its upper bone's angle in degrees. */
  swell: 0.8,
  bend: 50,
  worldPoints: [] as readonly Vec3[],
  /** The segment's ends, in world space. */
  a: vec3(-0.5, 0.5, 1.5),
  b: vec3(1.5, 2, -1),
  /** How near is near enough: in world units, in pixels, and which of the two counts. */
  threshold: 0.6,
  pixels: 60,
  unit: 'world' as 'world' | 'pixels',
};

export type State = typeof STATE;
export type Frame = kit.Frame<State>;

/** A step, with any values that it adds for the steps of its scene to show. */
export interface StepWithValues extends kit.Step<State> {
  values?(frame: Frame): object;
}

/** The pointer is off centre, and yet its ray runs along −z. So the sums can be done by hand. */
export const STRAIGHT_AHEAD: Partial<State> = {
  eye: vec3(0, 1.5, 4),
  target: vec3(0, 1.5, 0),
  fov: 40,
  lensShift: 0.0625,
  lensRise: -0.15,
  pixel: kit.vec2(350, 140),
};
