import * as kit from '#kit/figure';
import { vec3 } from '#picker';

export const state = {
  ...kit.AT_THE_TABLE,
  pixel: kit.vec2(560, 290),
  eye: vec3(-2, 1.8, 12),
  target: vec3(0.8, 0.9, 0),
  fov: 30,
  far: 30,
  /** Two points. `a` is also where the ray starts, and where the plane is pinned. */
  a: vec3(-2, -1, 0),
  b: vec3(2, 2, 0),
  /** Two vectors. `p` is also the ray's direction, and the way that the plane faces. */
  p: vec3(3, -1, 0),
  q: vec3(1, 2, 0),
  factor: 1.5,
  t: 2.5,
  /** The board's ball marks the place that the step works out. */
  ballAt: 'point' as 'point' | 'sum' | 'tip' | 'ray' | 'steps',
};

export type State = typeof state;
