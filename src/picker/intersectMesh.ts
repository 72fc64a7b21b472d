import { growBox, intersectBox, type Box } from './box.ts';
import {
  frontNormal,
  trianglePoints,
  triangleVertices,
  type Mesh,
  type Side,
  type Triple,
} from './mesh.ts';
import { isFiniteRay, type Range, type Ray } from './ray.ts';
import type { TriangleHit, TriangleTest } from './triangle.ts';
import { distance, dot, normalize, type Vec3 } from './vector.ts';
import { intersectWatertight } from './watertight.ts';
import { worldToObjectRay } from './worldToObject.ts';

export interface MeshHit extends TriangleHit {
  readonly faceIndex: number;
  readonly vertices: Triple<number>;
  readonly materialIndex: number;
  /** Out of the triangle's front, with length 1. */
  readonly objectNormal: Vec3;
  readonly objectRay: Ray;
}

/** Every hit on one mesh, in the order of its triangles. */
export function intersectMesh(
  worldRay: Ray,
  mesh: Mesh,
  range: Range,
  test: TriangleTest = intersectWatertight,
): MeshHit[] {
  // Move the one ray, not the many vertices. Sides then hold for mirrored objects too.
  const objectRay = worldToObjectRay(worldRay, mesh.worldFromObject);

  // Leave early if the ray is broken, or misses the box around the mesh.
  if (!isFiniteRay(objectRay) || !mayHit(objectRay, mesh.objectBounds, range)) return [];

  // Test every triangle that is drawn.
  const hits: MeshHit[] = [];
  for (const { start, end, side, materialIndex } of mesh.spans) {
    for (let corner = start; corner + 3 <= end; corner += 3) {
      const vertices = triangleVertices(mesh, corner);
      const points = trianglePoints(mesh, vertices);
      const hit = test(objectRay, ...points);
      if (!hit || hit.t < range.near || hit.t > range.far) continue;

      const objectNormal = normalize(frontNormal(points));
      if (!seesSide(objectRay, objectNormal, side)) continue;
      const faceIndex = Math.floor(corner / 3);
      hits.push({ ...hit, faceIndex, vertices, materialIndex, objectNormal, objectRay });
    }
  }
  return hits;
}

/** The box test rounds too. A hair of margin stops it rejecting a hit on the box's own surface. */
function mayHit(ray: Ray, bounds: Box, range: Range): boolean {
  const reach = distance(ray.origin, bounds.min) + distance(ray.origin, bounds.max);
  return intersectBox(ray, growBox(bounds, reach * 1e-12), range) !== null;
}

function seesSide(ray: Ray, normal: Vec3, side: Side): boolean {
  // Negative from the front. A triangle with no area has a NaN normal, and no side to see.
  const facing = dot(ray.direction, normal);
  return (facing <= 0 && side !== 'back') || (facing >= 0 && side !== 'front');
}
