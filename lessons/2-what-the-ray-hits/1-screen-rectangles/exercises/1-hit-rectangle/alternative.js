export const hitRectangle = (pixel, triangles) =>
  triangles
    .map((triangle) =>
      ['x', 'y'].map((axis) =>
        Object.values(triangle)
          .map((corner) => corner[axis])
          .sort((p, q) => p - q),
      ),
    )
    .filter(
      ([xs, ys]) =>
        (pixel.x - xs[0]) * (pixel.x - xs[2]) <= 0 && (pixel.y - ys[0]) * (pixel.y - ys[2]) <= 0,
    )
    .map(([xs, ys]) => ({ min: { x: xs[0], y: ys[0] }, max: { x: xs[2], y: ys[2] } }))[0] ?? null;
