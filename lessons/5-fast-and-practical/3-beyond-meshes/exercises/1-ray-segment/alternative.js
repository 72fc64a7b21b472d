// Uses the normal that the two lines share, and never forms a shadow.
export function approachSegment({ origin, direction }, a, b) {
  const edge = subtract(b, a);
  const offset = subtract(origin, a);
  const normal = cross(edge, direction);
  const within = (value) => (value > 1 ? 1 : value > 0 ? value : 0);

  const onLine = within(dot(cross(offset, direction), normal) / length(normal) ** 2);
  const t = Math.max(onLine * dot(edge, direction) - dot(offset, direction), 0);
  const s = t > 0 ? onLine : within(dot(offset, edge) / length(edge) ** 2);
  return { gap: length(subtract(add(offset, scale(direction, t)), scale(edge, s))), t, s };
}
