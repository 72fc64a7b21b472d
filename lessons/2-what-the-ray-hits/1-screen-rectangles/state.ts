import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import { vec3 } from '#picker';

export const state = {
  ...kit.AT_THE_TABLE,
  pixel: vec2(430, 190),
  target: vec3(0, 0.55, 0),
  segments: 6,
  /** Of the block, in degrees. */
  turn: 25,
  drawsCursor: false,
  skipsBehind: false,
  usesFaultyMin: false,
  flat: { a: vec2(1, 4), b: vec2(11, 6), c: vec2(5, 1) },
};
export type Frame = kit.Frame<typeof state>;
