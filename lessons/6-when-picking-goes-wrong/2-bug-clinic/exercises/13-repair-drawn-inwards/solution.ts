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
  const onFarPlane = vec3(ndc.x, ndc.y, 1);
  // Unproject a point. Only then make a direction.
  const end = transformPoint(worldFromClip, onFarPlane);
  return { origin: eye, direction: subtract(end, eye) };
}
