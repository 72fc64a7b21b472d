import type * as THREE from 'three';
import { materialAt } from './hidden.ts';
import { ALPHA, channelAt } from './texels.ts';

// #region cut-away
export function isClipped(
  hit: THREE.Intersection,
  rendererPlanes: readonly THREE.Plane[] = [],
): boolean {
  const planes = [...rendererPlanes, ...(materialAt(hit)?.clippingPlanes ?? [])];
  return planes.some(({ normal, constant }) => normal.dot(hit.point) + constant < 0);
}

function alphaAt(hit: THREE.Intersection): number {
  const { map, opacity } = materialAt(hit) as THREE.MeshBasicMaterial;
  return opacity * (map && hit.uv ? channelAt(map, hit.uv, ALPHA) : 1);
}

export function isHole(hit: THREE.Intersection): boolean {
  const { alphaTest, transparent } = materialAt(hit) as THREE.Material;
  const alpha = alphaAt(hit);
  return alpha < alphaTest || (transparent && alpha === 0);
}
// #endregion
