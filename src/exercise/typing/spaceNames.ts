// The spaces that names tell of.
import { SPACES, type Space } from '../../figure/model/tones.ts';

/** A matrix takes values from one space to another. */
export type Placing = Space | { readonly from: Space; readonly to: Space };

const isSpace = (word = ''): word is Space => SPACES.some((space) => space === word);

const USUAL: Readonly<Record<string, Placing>> = {
  M: { from: 'object', to: 'world' },
  V: { from: 'world', to: 'view' },
  P: { from: 'view', to: 'clip' },
  PV: { from: 'world', to: 'clip' },
  projection: { from: 'view', to: 'clip' },
  matrixWorld: { from: 'view', to: 'world' },
  ...Object.fromEntries(
    ['pixel', 'client', 'cursor', 'movement', 'crosshair'].map((name) => [name, 'screen']),
  ),
  eye: 'world',
  centres: 'world',
};
/** As matrices, these are short for what takes a point there. */
const SHORT = new Map([
  ['world', 'M'],
  ['view', 'V'],
]);

/** By the course's own habits, as in `viewRay` and `worldFromObject`. */
export function placingOfName(name: string, isMatrix: boolean): Placing | undefined {
  const usual = (isMatrix && SHORT.get(name)) || name;
  if (Object.hasOwn(USUAL, usual)) return USUAL[usual];
  const words = name.split(/(?=[A-Z][a-z])/).map((word) => word.toLowerCase());
  const [to, between, from] = words;
  if (isMatrix)
    return isSpace(to) && between === 'from' && isSpace(from) ? { from, to } : undefined;
  return words.find((word) => isSpace(word));
}

/** By the class or interface that declares each. */
export const THREES_FIELDS: Readonly<Record<string, Placing | undefined>> = {
  'Intersection.point': 'world',
  'Intersection.pointOnLine': 'world',
  'Intersection.normal': 'object',
  'Face.normal': 'object',
  'Raycaster.ray': 'world',
  'Object3D.matrixWorld': { from: 'object', to: 'world' },
  'Camera.matrixWorldInverse': { from: 'world', to: 'view' },
  'Camera.projectionMatrix': { from: 'view', to: 'clip' },
  'Camera.projectionMatrixInverse': { from: 'clip', to: 'view' },
  'MouseEvent.clientX': 'screen',
  'MouseEvent.clientY': 'screen',
};

/** The space of what each method gives. */
export const THREES_METHODS: Readonly<Record<string, Space | undefined>> = {
  getWorldPosition: 'world',
  getWorldDirection: 'world',
  localToWorld: 'world',
  worldToLocal: 'object',
  project: 'ndc',
  unproject: 'world',
};
