// What an exercise that asks for a three.js program is made from.
export {
  at,
  by,
  cancel,
  click,
  drag,
  key,
  look,
  move,
  on,
  press,
  release,
  resize,
  scroll,
  tap,
  touch,
  visit,
  type Aim,
} from '../exercise/runtimes/three/gestures.ts';
export { anyVisit, defineProgram, edited } from '../exercise/runtimes/three/rules.ts';
