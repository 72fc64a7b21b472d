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
  for (const { a, b, c } of triangles) {
    const min = {
      x: Math.min(a.x, b.x, c.x),
      y: Math.min(a.y, b.y, c.y),
    };
    const max = {
      x: Math.max(a.x, b.x, c.x),
      y: Math.max(a.y, b.y, c.y),
    };
    const { x, y } = pixel;
    const isInside =
      min.x <= x &&
      x <= max.x &&
      min.y <= y &&
      y <= max.y;
    if (isInside) return { min, max };
  }
  return null;
}
