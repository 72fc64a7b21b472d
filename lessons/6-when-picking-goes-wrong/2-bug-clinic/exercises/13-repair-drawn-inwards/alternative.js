// Scales the eye by w, which saves the divide.
export function pickRay({ x, y }, worldFromClip, eye) {
  const raw = transform(worldFromClip, { x, y, z: 0, w: 1 });
  return { origin: eye, direction: subtract(raw, scale(eye, raw.w)) };
}
