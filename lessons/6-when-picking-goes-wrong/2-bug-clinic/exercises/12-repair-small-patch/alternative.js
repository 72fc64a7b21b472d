export function pickRay({ x, y }, worldFromClip) {
  const [origin, middle] = [-1, 0].map((z) => transformPoint(worldFromClip, vec3(x, y, z)));
  return { origin, direction: normalize(subtract(middle, origin)) };
}
