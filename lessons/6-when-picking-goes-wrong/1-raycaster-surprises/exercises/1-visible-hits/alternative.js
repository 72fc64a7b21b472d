// Treats the near and far planes as two more clipping planes.
export function visibleHits(hits, { eye, forward, near, far, layers }, planes) {
  const walls = planes.concat(
    { normal: forward, constant: -dot(forward, eye) - near },
    { normal: scale(forward, -1), constant: dot(forward, eye) + far },
  );
  const ids = [];
  for (const hit of hits) {
    let above = hit.object;
    while (above && above.visible) above = above.parent;
    const least = Math.min(...walls.map((wall) => dot(wall.normal, hit.point) + wall.constant));
    if (!above && hit.object.layers & layers && least >= 0) ids.push(hit.id);
  }
  return ids;
}
