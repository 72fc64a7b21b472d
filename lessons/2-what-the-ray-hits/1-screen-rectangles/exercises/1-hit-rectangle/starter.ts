import type { Vec2 } from '#kit/helpers';

interface Triangle {
  a: Vec2;
  b: Vec2;
  c: Vec2;
}

interface Rectangle {
  min: Vec2;
  max: Vec2;
}

export function hitRectangle(
  pixel: Vec2,
  triangles: Triangle[],
): Rectangle | null {
  return null;
}
