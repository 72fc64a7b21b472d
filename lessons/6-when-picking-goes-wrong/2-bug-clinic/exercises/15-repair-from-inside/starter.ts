import { dot, type Vec3 } from '#kit/helpers';

interface Crossing {
  t: number;
  normal: Vec3; // out of the triangle's front
  isDoubleSided: boolean; // how it is drawn
}

export function firstSeen(
  direction: Vec3,
  crossings: Crossing[],
): number | null {
  for (const face of crossings) {
    const isFront = dot(direction, face.normal) < 0;
    if (isFront) return face.t;
  }
  return null;
}
