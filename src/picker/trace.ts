import { nearestHit, type Hit } from './intersectScene.ts';
import type { Mat4 } from './matrix.ts';
import type { Mesh } from './mesh.ts';
import { ndcToViewRay } from './ndcToView.ts';
import { WHOLE_RAY, type Ray } from './ray.ts';
import { screenToNdc, type Size } from './screen.ts';
import type { TriangleTest } from './triangle.ts';
import type { Vec2 } from './vector.ts';
import { viewToWorldRay } from './viewToWorld.ts';

export interface Camera {
  readonly projection: Mat4;
  readonly worldFromView: Mat4;
}

/** One pick, with the value it had at every stage. Plain data: it survives `structuredClone`. */
export interface Trace {
  readonly pixel: Vec2;
  readonly ndc: Vec2;
  readonly viewRay: Ray;
  readonly worldRay: Ray;
  /** The nearest hit. It carries the ray in that object's space. */
  readonly hit: Hit | null;
}

// #region trace
export function tracePick(
  pixel: Vec2,
  size: Size,
  camera: Camera,
  meshes: readonly Mesh[],
  test?: TriangleTest,
): Trace {
  const ndc = screenToNdc(pixel, size);
  const viewRay = ndcToViewRay(ndc, camera.projection);
  const worldRay = viewToWorldRay(viewRay, camera.worldFromView);
  const hit = nearestHit(worldRay, meshes, WHOLE_RAY, test);
  return { pixel, ndc, viewRay, worldRay, hit };
}
// #endregion
