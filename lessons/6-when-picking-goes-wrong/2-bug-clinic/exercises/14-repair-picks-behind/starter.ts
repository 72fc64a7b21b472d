import {
  distance,
  invert,
  transformPoint,
  type Mat4,
  type Vec3,
} from '#kit/helpers';

interface Hit {
  objectPoint: Vec3;
  worldFromObject: Mat4;
}

type Found = { index: number; gap: number } | null;

export function nearest(eye: Vec3, hits: Hit[]): Found {
  let best: Found = null;
  for (const [index, hit] of hits.entries()) {
    const M = hit.worldFromObject;
    const from = transformPoint(invert(M), eye);
    const gap = distance(from, hit.objectPoint);
    if (!best || gap < best.gap) best = { index, gap };
  }
  return best;
}
