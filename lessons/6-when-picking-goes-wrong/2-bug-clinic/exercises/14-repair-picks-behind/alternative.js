// Takes the whole step from eye to hit back to the world, then sorts.
export function nearest(eye, hits) {
  const found = hits.map(({ objectPoint, worldFromObject: m }, index) => {
    const step = subtract(objectPoint, transformPoint(invert(m), eye));
    return { index, gap: length(transformDirection(m, step)) };
  });
  return found.sort((a, b) => a.gap - b.gap)[0] ?? null;
}
