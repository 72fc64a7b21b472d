import {
  transformDirection,
  transformPoint,
  type Mat4,
  type Ray,
  type Vec3,
} from '#kit/helpers';

interface Camera {
  position: Vec3;
  rotation: Mat4;
  matrixWorld: Mat4;
}

// Drawing a frame stores this in matrixWorld.
export function poseOf(camera: Camera): Mat4 {
  const { x, y, z } = camera.position;
  const axes = camera.rotation.slice(0, 12);
  return [...axes, x, y, z, 1];
}

export function rayToWorld(
  viewRay: Ray,
  camera: Camera,
): Ray {
  // Do not wait for the next frame to be drawn.
  const C = poseOf(camera);
  return {
    origin: transformPoint(C, viewRay.origin),
    direction: transformDirection(C, viewRay.direction),
  };
}
