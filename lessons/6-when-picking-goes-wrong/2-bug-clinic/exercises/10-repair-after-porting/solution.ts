import {
  vec3,
  type Size,
  type Vec2,
  type Vec3,
} from '#kit/helpers';

export function viewDirection(
  ndc: Vec2,
  size: Size,
  fov: number,
): Vec3 {
  // The aspect is rarely a whole number.
  const aspect = size.width / size.height;
  const h = Math.tan((fov * Math.PI) / 360);
  return vec3(ndc.x * aspect * h, ndc.y * h, -1);
}
