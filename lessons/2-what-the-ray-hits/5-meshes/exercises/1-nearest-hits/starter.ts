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
  return [];
}
