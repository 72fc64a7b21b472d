// A camera only turns and moves, so its turn is undone by the transpose.
export function rayToWorld({ origin, direction }, v) {
  const rows = [0, 4, 8].map((i) => vec3(v[i], v[i + 1], v[i + 2]));
  const turnBack = (vector) => vec3(...rows.map((row) => dot(row, vector)));
  return {
    origin: turnBack(subtract(origin, vec3(v[12], v[13], v[14]))),
    direction: scale(turnBack(direction), 1 / Math.hypot(direction.x, direction.y, direction.z)),
  };
}
