import * as kit from '#kit/figure';
import type { BufferName } from './readings.ts';

export const STATE = {
  ...kit.AT_THE_TABLE,
  showsTrueColours: false,
  buffer: 'models' as BufferName,
  windowSide: 121,
};

export type State = typeof STATE;
export type Frame = kit.Frame<State>;
