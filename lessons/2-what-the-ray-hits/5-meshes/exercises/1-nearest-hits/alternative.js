// Keeps a short sorted list as it goes.
export function nearestHits(ray, triangles, limit, test) {
  const best = [];
  for (let faceIndex = triangles.length - 1; faceIndex >= 0; faceIndex--) {
    const hit = test(ray, ...Object.values(triangles[faceIndex]));
    if (hit === null) continue;
    hit.faceIndex = faceIndex;
    best.splice(best.filter(({ t }) => t < hit.t).length, 0, hit);
    if (best.length > limit) best.pop();
  }
  return best;
}
