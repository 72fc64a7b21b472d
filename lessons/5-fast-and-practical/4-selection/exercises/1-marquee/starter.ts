import type {
  Mat4,
  Size,
  Vec2,
  Vec3,
} from '#kit/helpers';

export function inMarquee(
  a: Vec2,
  b: Vec2,
  centres: Vec3[],
  PV: Mat4,
  size: Size,
): number[] {
  // Order the corners.

  // Project each centre, and test its pixel.

  return [];
}
