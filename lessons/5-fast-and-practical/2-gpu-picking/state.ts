import * as kit from '#kit/figure';
import type { BufferName } from './readings.ts';

export const STATE = {
  ...kit.AT_THE_TABLE,
  showsTrueColours: false,
  buffer: 'models' as BufferName,
  windowSide: 121,
  /** How far the window has gone towards filling the picture: 1 is shifted, and 2 is stretched too. */
  narrowing: 0,
};

export type State = typeof STATE;
export type Frame = kit.Frame<State>;
