// Unsigned areas, with a tolerance that scales with the triangle.
const area = (p, q, r) => length(cross(subtract(q, p), subtract(r, p))) / 2;

export function intersectByAreas(ray, a, b, c) {
  const n = normalize(cross(subtract(c, a), subtract(b, a)));
  const t = (dot(n, b) - dot(n, ray.origin)) / dot(n, ray.direction);
  if (!(t >= 0 && t < Infinity)) return null;
  const p = pointAt(ray, t);
  const areas = [area(p, b, c), area(a, p, c), area(a, b, p)];
  const sum = areas[0] + areas[1] + areas[2];
  return sum <= area(a, b, c) * 1.000001
    ? { areas, t, u: areas[1] / sum, v: areas[2] / sum }
    : null;
}
