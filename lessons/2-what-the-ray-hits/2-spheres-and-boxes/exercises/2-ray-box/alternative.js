// A comparison with NaN is false, so a ray along a wall leaves the range as it was.
export function intersectBox({ origin, direction }, { min, max }) {
  const range = { near: 0, far: Number.MAX_VALUE };
  for (const key in origin) {
    const inverse = 1 / direction[key];
    const [first, second] = inverse < 0 ? [max, min] : [min, max];
    const [enter, leave] = [first, second].map((wall) => (wall[key] - origin[key]) * inverse);
    if (enter > range.near) range.near = enter;
    if (leave < range.far) range.far = leave;
  }
  return range.far < range.near ? null : range;
}
