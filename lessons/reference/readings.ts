import type { Reading } from '#kit/reference';

export const READINGS: readonly Reading[] = [
  {
    title: 'Picking',
    by: 'The three.js manual',
    url: 'https://threejs.org/manual/en/picking.html',
    goodFor: 'One scene, picked by a ray and then on the GPU.',
  },
  {
    title: 'Raycaster',
    by: 'The three.js documentation',
    url: 'https://threejs.org/docs/pages/Raycaster.html',
    goodFor: 'Its settings and their defaults.',
  },
  {
    title: 'Pointer Lock API',
    by: 'MDN',
    url: 'https://developer.mozilla.org/Web/API/Pointer_Lock_API',
    goodFor: 'How to ask for a lock, and get raw movements.',
  },
  {
    title: 'The Direct3D Transformation Pipeline',
    by: 'Microsoft',
    url: 'https://learn.microsoft.com/en-us/windows/win32/dxtecharts/the-direct3d-transformation-pipeline',
    goodFor: 'The same stages with row vectors. Keep it by you when you port.',
  },
  {
    title: 'Fast, Minimum Storage Ray-Triangle Intersection',
    by: 'Möller and Trumbore, 1997',
    url: 'https://www.graphics.cornell.edu/pubs/1997/MT97.html',
    goodFor: 'The triangle test, seen as a change of axes.',
  },
  {
    title: 'Watertight Ray/Triangle Intersection',
    by: 'Woop, Benthin and Wald, 2013',
    url: 'https://jcgt.org/published/0002/01/05/',
    goodFor: 'How to seal shared edges.',
  },
  {
    title: 'Bounding Volume Hierarchies',
    by: 'Physically Based Rendering, 4th edition',
    url: 'https://pbr-book.org/4ed/Primitives_and_Intersection_Acceleration/Bounding_Volume_Hierarchies',
    goodFor: 'Four ways to build the tree, with code.',
  },
];
