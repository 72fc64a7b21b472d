import * as kit from '#kit/figure';

export const STATE = {
  ...kit.AT_THE_TABLE,
  isFixed: false,
  /** The case that is chosen, in each step that has several. */
  hiddenBy: 'object',
  cutBy: 'plane',
  range: 'default',
  moved: 'object',
  rayFault: 'touch',
  /** The ground's `displacementScale`. */
  relief: 1.2,
  /** Of the sheared box, in degrees. */
  turn: 45,
};

export type State = typeof STATE;
export type Staged = kit.Staged<State>;
export type Frame = kit.Frame<State>;
export type ChoiceName = 'hiddenBy' | 'cutBy' | 'range' | 'moved' | 'rayFault';
