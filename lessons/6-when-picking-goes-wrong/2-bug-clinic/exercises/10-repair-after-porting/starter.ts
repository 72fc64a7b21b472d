import {
  vec3,
  type Size,
  type Vec2,
  type Vec3,
} from '#kit/helpers';

// Ported line by line from a program in C.
// `| 0` makes a whole number, as C did.
export function viewDirection(
  ndc: Vec2,
  size: Size,
  fov: number,
): Vec3 {
  const aspect = (size.width / size.height) | 0;
  const h = Math.tan((fov * Math.PI) / 360);
  return vec3(ndc.x * aspect * h, ndc.y * h, -1);
}
