// Solves the three equations with a matrix whose columns are the two edges and the reversed ray.
export function intersectTriangle({ origin, direction }, a, b, c) {
  const columns = [subtract(b, a), subtract(c, a), scale(direction, -1)].flatMap(({ x, y, z }) => [
    x,
    y,
    z,
    0,
  ]);
  const {
    x: u,
    y: v,
    z: t,
  } = transformDirection(invert([...columns, 0, 0, 0, 1]), subtract(origin, a));
  return [t, u, v, 1 - u - v].every((value) => value >= 0 && value < Infinity) ? { u, v, t } : null;
}
