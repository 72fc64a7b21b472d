import type * as THREE from 'three';
import { materialAt } from './hidden.ts';
import { ALPHA, channelAt, GREEN } from './texels.ts';

// #region cut-away
export function isClipped(
  hit: THREE.Intersection,
  renderer: Pick<THREE.WebGLRenderer, 'clippingPlanes' | 'localClippingEnabled'>,
): boolean {
  const cuts = ({ normal, constant }: THREE.Plane): boolean => normal.dot(hit.point) + constant < 0;
  if (renderer.clippingPlanes.some(cuts)) return true;

  const { clippingPlanes: planes, clipIntersection } = materialAt(hit) as THREE.Material;
  if (!renderer.localClippingEnabled || !planes?.length) return false;
  return clipIntersection ? planes.every(cuts) : planes.some(cuts);
}

export function alphaAt(hit: THREE.Intersection): number {
  const { map, alphaMap, opacity } = materialAt(hit) as THREE.MeshBasicMaterial;
  const read = (texture: THREE.Texture | null, channel: number): number =>
    texture && hit.uv ? channelAt(texture, hit.uv, channel) : 1;
  return opacity * read(map, ALPHA) * read(alphaMap, GREEN);
}

export function isHole(hit: THREE.Intersection): boolean {
  const { alphaTest, transparent } = materialAt(hit) as THREE.Material;
  const alpha = alphaAt(hit);
  return alpha < alphaTest || (transparent && alpha === 0);
}
// #endregion
