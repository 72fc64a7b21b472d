export function ndcToViewDirection(ndc, projection) {
  return normalize(transformPoint(invert(projection), { ...ndc, z: 0.5 }));
}
