import type { Ray, Vec3 } from '#kit/helpers';

type Triangle = { a: Vec3; b: Vec3; c: Vec3 };
type Hit = { t: number; u: number; v: number };
type FaceHit = Hit & { faceIndex: number };
type Test = (
  ray: Ray,
  a: Vec3,
  b: Vec3,
  c: Vec3,
) => Hit | null;

export function nearestHits(
  ray: Ray,
  triangles: Triangle[],
  limit: number,
  test: Test,
): FaceHit[] {
  const hits: FaceHit[] = [];
  triangles.forEach(({ a, b, c }, faceIndex) => {
    const hit = test(ray, a, b, c);
    if (hit) hits.push({ ...hit, faceIndex });
  });
  hits.sort((first, second) => first.t - second.t);
  return hits.slice(0, limit);
}
