import {
  subtract,
  transformPoint,
  vec3,
  type Mat4,
  type Ray,
  type Vec2,
  type Vec3,
} from '#kit/helpers';

export function pickRay(
  ndc: Vec2,
  worldFromClip: Mat4,
): Ray {
  const at = (z: number): Vec3 =>
    transformPoint(
      worldFromClip,
      vec3(ndc.x, ndc.y, z),
    );
  // Two points under the pointer suit any camera.
  return {
    origin: at(-1),
    direction: subtract(at(1), at(-1)),
  };
}
