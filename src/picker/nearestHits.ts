import type { Ray } from './ray.ts';
import type { Triangle, TriangleHit, TriangleTest } from './triangle.ts';

export interface FaceHit extends TriangleHit {
  /** The triangle's place in the list. */
  readonly faceIndex: number;
}

// #region nearest-hits
/** The hits on a plain list of triangles: nearest first, and at most `limit` of them. */
export function nearestHits(
  ray: Ray,
  triangles: readonly Triangle[],
  limit: number,
  test: TriangleTest,
): FaceHit[] {
  const hits: FaceHit[] = [];
  triangles.forEach(({ a, b, c }, faceIndex) => {
    const hit = test(ray, a, b, c);
    if (hit) hits.push({ faceIndex, t: hit.t, u: hit.u, v: hit.v });
  });

  // Sort before cutting: the list's order says nothing about distance.
  return hits.sort((first, second) => first.t - second.t).slice(0, limit);
}
// #endregion
