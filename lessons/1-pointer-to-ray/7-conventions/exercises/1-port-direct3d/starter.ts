import {
  entry,
  invert,
  multiply,
  transformDirection,
  transformPoint,
  vec3,
  type Mat4,
  type Ray,
  type Size,
  type Vec2,
} from '#kit/helpers';

// Copied line by line from a Direct3D program.
export function pickRay(
  pixel: Vec2,
  size: Size,
  world: Mat4,
  view: Mat4,
  projection: Mat4,
): Ray {
  // Undo the viewport and the projection.
  const ndcX = (2 * pixel.x) / size.width - 1;
  const ndcY = 1 - (2 * pixel.y) / size.height;
  const x = ndcX / entry(projection, 0, 0);
  const y = ndcY / entry(projection, 1, 1);
  const ahead = vec3(x, y, 1);

  // Undo the view and the world in one go.
  const undo = invert(multiply(world, view));
  return {
    origin: transformPoint(undo, vec3(0, 0, 0)),
    direction: transformDirection(undo, ahead),
  };
}
