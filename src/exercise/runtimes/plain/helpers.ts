// What a student's code may use. Starters and solutions import it from here, so that they are
// type-checked like any other file. In the sandbox the same names are simply there.
export { invert } from '../../../picker/invert.ts';
export {
  divideByW,
  entry,
  multiply,
  transform,
  transformDirection,
  transformPoint,
  transpose,
} from '../../../picker/matrix.ts';
export { pointAt } from '../../../picker/ray.ts';
export {
  add,
  cross,
  distance,
  dot,
  length,
  normalize,
  scale,
  subtract,
  vec3,
} from '../../../picker/vector.ts';

export type { Mat4 } from '../../../picker/matrix.ts';
export type { Ray } from '../../../picker/ray.ts';
export type { Size } from '../../../picker/screen.ts';
export type { Vec2, Vec3, Vec4 } from '../../../picker/vector.ts';
