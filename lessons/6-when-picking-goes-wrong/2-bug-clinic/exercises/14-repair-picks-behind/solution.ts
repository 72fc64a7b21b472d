import {
  distance,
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
    // Measure where all models share one ruler.
    const to = transformPoint(M, hit.objectPoint);
    const gap = distance(eye, to);
    if (!best || gap < best.gap) best = { index, gap };
  }
  return best;
}
