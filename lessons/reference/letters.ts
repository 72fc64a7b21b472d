// A letter has one meaning in the whole course. Anything else is written as a word.
import type { Letters } from '#kit/reference';

export const LETTERS: Letters = {
  'x, y, z, w': 'coordinates',
  'p, q': 'points, or any two vectors',
  'o, d': 'a ray’s origin and direction',
  t: 'how many steps along a ray',
  'a, b, c': 'corners or ends',
  e: 'an edge',
  n: 'a normal',
  'u, v': 'shares of two edges',
  s: 'a share of a segment',
  k: 'the gap from a ray',
  r: 'a radius',
  h: 'tan of half the field of view',
  f: 'a focal term',
  g: 'the grabbed point',
  'i, j': 'indices',
  M: 'a world matrix',
  'V, P': 'the view and projection matrices',
  C: 'the camera’s world matrix',
  B: 'a bone’s matrix',
  'W, H': 'width and height in pixels',
  N: 'a count',
  S: 'an area',
  '\\ell': 'towards the sun',
  '\\theta': 'an angle',
};
