export const projectPoint = (point, M, V, P, { width, height }) => {
  let column = [point.x, point.y, point.z, 1];
  for (const m of [M, V, P])
    column = [0, 1, 2, 3].map((row) =>
      column.reduce((sum, value, k) => sum + m[4 * k + row] * value, 0),
    );
  const [x, y, , w] = column;
  return w > 0 ? { x: (width * (x + w)) / (2 * w), y: (height * (w - y)) / (2 * w) } : null;
};
