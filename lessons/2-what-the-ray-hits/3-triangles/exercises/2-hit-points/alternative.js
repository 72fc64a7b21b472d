export function hitPoints(ray, a, b, c, hit) {
  const fromUv = {};
  for (const axis of 'xyz')
    fromUv[axis] = a[axis] + hit.u * (b[axis] - a[axis]) + hit.v * (c[axis] - a[axis]);
  return { fromUv, fromT: pointAt(ray, hit.t) };
}
