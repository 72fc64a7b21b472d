// A map's layer puts projection times view into one matrix, and leaves the camera at the origin.
// These take the view out again. Their results are in the space that the matrix starts from.
import { invert } from './invert.ts';
import { divideByW, entry, transform, type Mat4 } from './matrix.ts';
import { cross, normalize, scale, vec3, type Vec3 } from './vector.ts';

export interface Viewpoint {
  readonly eye: Vec3;
  /** Of length 1. */
  readonly forward: Vec3;
}

export function rowOf(matrix: Mat4, row: number): Vec3 {
  return vec3(entry(matrix, row, 0), entry(matrix, row, 1), entry(matrix, row, 2));
}

/** Under perspective, w is the depth. So its row points forward, and the eye is where x, y and w are all 0. */
export function viewpointOf(perspective: Mat4): Viewpoint {
  return {
    eye: divideByW(transform(invert(perspective), { x: 0, y: 0, z: 1, w: 0 })),
    forward: normalize(rowOf(perspective, 3)),
  };
}

/** The matrix that places the real camera. Its x axis is the way in which the picture's x grows. */
export function foldedFromView(projection: Mat4, { eye, forward }: Viewpoint): Mat4 {
  const back = scale(forward, -1);
  const up = normalize(cross(back, rowOf(projection, 0)));
  return [cross(up, back), up, back, eye].flatMap(({ x, y, z }, i) => [x, y, z, i === 3 ? 1 : 0]);
}
