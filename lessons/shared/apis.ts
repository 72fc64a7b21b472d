// What each graphics API usually makes of the same scene and camera.
import { entry, matrixOf, multiply, vec3, type Mat4, type Vec3 } from '#picker';
import { stretchBy } from './stretch.ts';

export const APIS = {
  opengl: { name: 'OpenGL', hand: 'right', vectors: 'columns', nearDepth: -1 },
  webgpu: { name: 'WebGPU', hand: 'right', vectors: 'columns', nearDepth: 0 },
  direct3d: { name: 'Direct3D', hand: 'left', vectors: 'rows', nearDepth: 0 },
} as const;

export type Api = keyof typeof APIS;

const MIRROR_Z = stretchBy(1, 1, -1);

/** Takes a three.js vector to that API's axes, or back: a mirror undoes itself. */
export function inAxesOf(api: Api, vector: Vec3): Vec3 {
  return APIS[api].hand === 'left' ? vec3(vector.x, vector.y, -vector.z) : vector;
}

/** The mirror as a matrix, to draw that API's axes with. */
export function axesOf(api: Api, worldFromSpace: Mat4): Mat4 {
  return APIS[api].hand === 'left' ? multiply(worldFromSpace, MIRROR_Z) : worldFromSpace;
}

/** A world or view matrix. Both the space it leaves and the space it reaches are mirrored. */
export function placementIn(api: Api, matrix: Mat4): Mat4 {
  return APIS[api].hand === 'left' ? multiply(MIRROR_Z, axesOf(api, matrix)) : matrix;
}

export function projectionIn(api: Api, openGlProjection: Mat4): Mat4 {
  const projection = axesOf(api, openGlProjection);
  if (APIS[api].nearDepth === -1) return projection;

  // Averaging z with w squeezes the range −1 to 1 into 0 to 1.
  return matrixOf((row, column) =>
    row === 2
      ? (entry(projection, 2, column) + entry(projection, 3, column)) / 2
      : entry(projection, row, column),
  );
}
