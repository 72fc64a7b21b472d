import * as kit from '#kit/figure';
import { vec3 } from '#picker';

export const state = {
  ...kit.AT_THE_TABLE,
  pixel: kit.vec2(560, 290),
  eye: vec3(-1.5, 2.4, 11),
  target: vec3(0.9, 1.7, 0),
  fov: 30,
  far: 30,
  /** Whether the letter's axes are these two columns, or follow from `turn` and `stretch`. */
  isByColumns: true,
  xAxis: vec3(1.6, 0.4, 0),
  yAxis: vec3(0.4, 1.2, 0),
  /** In degrees, anticlockwise. */
  turn: 30,
  stretch: 1,
  move: kit.ORIGIN,
  /** From 0 to 1 the move is undone, and from 1 to 2 the turn. */
  undone: 0,
};

export type State = typeof state;
