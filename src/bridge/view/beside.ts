// A line or a point is hit from a few pixels away, so its depth is not measured under the pointer, as a surface's is.
import * as THREE from 'three';
import { distance, dot, subtract, type Vec3 } from '../../picker/vector.ts';
import { normalToWorld } from '../../picker/worldToObject.ts';

interface Beside {
  readonly worldPoint: Vec3;
  /** How far outside its drawn shape the pointer is. */
  readonly pixels: number;
}

/** For hits on lines, and for near misses of points. */
export const drawnBeside = new WeakMap<THREE.Intersection, Beside>();

/** Over a few pixels, a slanting surface's distance changes by less than this share of itself. */
export const SLANT = 0.1;
/** Vertices are stored to about seven digits. */
const ROUNDING = 1e-6;

export const missedBy = (hit: THREE.Intersection): number => drawnBeside.get(hit)?.pixels ?? 0;

function worldNormalOf({ object, face, instanceId, batchId }: THREE.Intersection): Vec3 | null {
  if (!face) return null;
  const worldFromFace = new THREE.Matrix4();
  const instance = instanceId ?? batchId;
  if (instance !== undefined)
    (object as Partial<THREE.InstancedMesh>).getMatrixAt?.(instance, worldFromFace);
  return normalToWorld(face.normal, worldFromFace.premultiply(object.matrixWorld).elements);
}

/** Whether it lies on that surface or just over it, as a grid does on a floor. It is then seen, even if it is farther along the ray. */
export function liesOver(
  thin: THREE.Intersection,
  surface: THREE.Intersection,
  worldDirection: Vec3,
): boolean {
  const worldPoint = drawnBeside.get(thin)?.worldPoint;
  const normal = worldPoint && worldNormalOf(surface);
  if (!normal) return false;
  const away = Math.abs(surface.distance);
  const height =
    -Math.sign(dot(normal, worldDirection)) * dot(normal, subtract(worldPoint, surface.point));
  return height >= -ROUNDING * away && distance(worldPoint, surface.point) <= SLANT * away;
}
