import {
  subtract,
  transform,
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
  const at = (z: number): Vec3 => {
    const clip = { ...ndc, z, w: 1 };
    const p = transform(worldFromClip, clip);
    return vec3(p.x, p.y, p.z);
  };
  const near = at(-1);
  const far = at(1);
  return {
    origin: near,
    direction: subtract(far, near),
  };
}
