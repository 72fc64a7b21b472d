import { intersectMesh, type MeshHit } from './intersectMesh.ts';
import type { Mesh } from './mesh.ts';
import { pointAt, WHOLE_RAY, type Range, type Ray } from './ray.ts';
import type { TriangleTest } from './triangle.ts';
import type { Vec3 } from './vector.ts';

export interface Hit extends MeshHit {
  /** Which of the meshes was hit. */
  readonly meshIndex: number;
  readonly worldPoint: Vec3;
}

/** Every hit, nearest first. Hits at the same t stay in the order of the meshes. */
export function allHits(
  worldRay: Ray,
  meshes: readonly Mesh[],
  range: Range = WHOLE_RAY,
  test?: TriangleTest,
): Hit[] {
  return meshes
    .flatMap((mesh, meshIndex) =>
      intersectMesh(worldRay, mesh, range, test).map((hit) => inScene(hit, meshIndex, worldRay)),
    )
    .sort((first, second) => first.t - second.t);
}

// #region nearest-hit
export function nearestHit(
  worldRay: Ray,
  meshes: readonly Mesh[],
  range: Range = WHOLE_RAY,
  test?: TriangleTest,
): Hit | null {
  let nearest: Hit | null = null;
  for (const [meshIndex, mesh] of meshes.entries()) {
    // Look no farther than the best hit so far: the boxes behind it are then rejected.
    const remaining: Range = { near: range.near, far: nearest?.t ?? range.far };
    for (const hit of intersectMesh(worldRay, mesh, remaining, test)) {
      if (!nearest || hit.t < nearest.t) nearest = inScene(hit, meshIndex, worldRay);
    }
  }
  return nearest;
}
// #endregion

function inScene(hit: MeshHit, meshIndex: number, worldRay: Ray): Hit {
  return { ...hit, meshIndex, worldPoint: pointAt(worldRay, hit.t) };
}
