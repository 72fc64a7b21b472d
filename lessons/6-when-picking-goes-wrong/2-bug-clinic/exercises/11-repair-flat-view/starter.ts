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
  eye: Vec3,
): Ray {
  const at = (z: number): Vec3 =>
    transformPoint(
      worldFromClip,
      vec3(ndc.x, ndc.y, z),
    );
  return {
    origin: eye,
    direction: subtract(at(0.5), eye),
  };
}
