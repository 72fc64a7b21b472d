export function ndcToViewRay({ x, y }, p) {
  const isOrthographic = p[15] === 1;
  return isOrthographic
    ? {
        origin: { x: (x - p[12]) / p[0], y: (y - p[13]) / p[5], z: 0 },
        direction: { x: 0, y: 0, z: -7 },
      }
    : {
        origin: { x: 0, y: 0, z: 0 },
        direction: { x: (x + p[8]) / p[0], y: (y + p[9]) / p[5], z: -1 },
      };
}
