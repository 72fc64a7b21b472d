import {
  transformDirection,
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
  const direction = transformDirection(
    worldFromClip,
    onFarPlane,
  );
  return { origin: eye, direction };
}
