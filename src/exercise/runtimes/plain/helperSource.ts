// The helpers as text: their code for the sandbox, and their signatures for the reader.
import invertSource from '../../../picker/invert.ts?raw';
import matrixSource from '../../../picker/matrix.ts?raw';
import raySource from '../../../picker/ray.ts?raw';
import vectorSource from '../../../picker/vector.ts?raw';
import type * as helpers from './helpers.ts';
import { asLocalCode } from '../../sourceText.ts';

export const HELPER_SOURCE: string = [vectorSource, matrixSource, invertSource, raySource]
  .map(asLocalCode)
  .join('\n');

const MEANINGS: Record<keyof typeof helpers, string> = {
  vec3: 'Makes a vector.',
  add: 'a + b.',
  subtract: 'a − b.',
  scale: 'The vector times a number.',
  dot: 'The dot product.',
  cross: 'The cross product.',
  length: 'How long the vector is.',
  distance: 'How far apart two points are.',
  normalize: 'The same direction, with length 1.',
  pointAt: 'origin + t × direction.',
  entry: 'One number of a matrix. Rows and columns count from 0.',
  multiply: 'The product left × right. The right one acts first.',
  invert: 'The matrix that undoes this one.',
  transpose: 'Swaps rows and columns.',
  transform: 'Matrix × (x, y, z, w). It does not divide by w.',
  divideByW: '(x / w, y / w, z / w).',
  transformPoint: 'Multiplies with w = 1, then divides by w.',
  transformDirection: 'Multiplies with w = 0. It does not normalise.',
};

export interface Helper {
  readonly name: string;
  /** Such as `(a: Vec3, b: Vec3): Vec3`. */
  readonly signature: string;
  readonly meaning: string;
}

export const HELPERS: readonly Helper[] = Object.entries(MEANINGS).map(([name, meaning]) => {
  const signature = new RegExp(String.raw`^function ${name}(\(.*\): \w+) \{$`, 'm').exec(
    HELPER_SOURCE,
  )?.[1];
  if (!signature) throw new Error(`The helper ${name} has no signature on one line.`);
  return { name, signature, meaning };
});

export const HELPER_TYPES: Readonly<Record<string, string>> = {
  Vec2: '{ x: number; y: number }',
  Vec3: '{ x: number; y: number; z: number }',
  Vec4: '{ x: number; y: number; z: number; w: number }',
  Size: '{ width: number; height: number }',
  Ray: '{ origin: Vec3; direction: Vec3 }',
  Mat4: 'number[] /* 16, column by column */',
};
