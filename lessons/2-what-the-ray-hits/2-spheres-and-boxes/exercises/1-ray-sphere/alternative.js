export function intersectSphere({ origin, direction }, centre, radius) {
  const offset = subtract(origin, centre);
  const [a, b, c] = [
    dot(direction, direction),
    2 * dot(offset, direction),
    dot(offset, offset) - radius ** 2,
  ];
  const root = Math.sqrt(b * b - 4 * a * c);
  return [(-b - root) / (2 * a), (-b + root) / (2 * a)].find((t) => t >= 0) ?? null;
}
