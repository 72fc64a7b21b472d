import type { Ray } from '../picker/ray.ts';
import type { TriangleTest } from '../picker/triangle.ts';
import { intersectWatertight } from '../picker/watertight.ts';
import { faceTriangle, firstFaceOf, gridSize } from './gridMesh.ts';
import type { Place, Terrain } from './terrain.ts';

/** The ground is hit from either side. */
export interface TerrainHit {
  readonly t: number;
  readonly faceIndex: number;
}

/** The nearest hit on `count` faces in a row. The ray is in the terrain's own space. */
function intersectFaces(
  objectRay: Ray,
  terrain: Terrain,
  first: number,
  count: number,
  test: TriangleTest,
): TerrainHit | null {
  let nearest: TerrainHit | null = null;
  for (let faceIndex = first; faceIndex < first + count; faceIndex++) {
    const { a, b, c } = faceTriangle(terrain, faceIndex);
    const hit = test(objectRay, a, b, c);
    if (hit && (!nearest || hit.t < nearest.t)) nearest = { t: hit.t, faceIndex };
  }
  return nearest;
}

/** Slow and sure. Every faster way is tested against it. */
export function intersectEveryTriangle(
  objectRay: Ray,
  terrain: Terrain,
  test: TriangleTest = intersectWatertight,
): TerrainHit | null {
  return intersectFaces(objectRay, terrain, 0, gridSize(terrain).triangles, test);
}

export function intersectCell(
  objectRay: Ray,
  terrain: Terrain,
  cell: Place,
  test: TriangleTest = intersectWatertight,
): TerrainHit | null {
  return intersectFaces(objectRay, terrain, firstFaceOf(terrain, cell), 2, test);
}
