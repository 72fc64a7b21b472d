export function pickRay(pixel, size, world, view, projection) {
  const ndc = vec3((pixel.x / size.width) * 2 - 1, (-pixel.y / size.height) * 2 + 1, 0.5);
  const toObject = (point) =>
    [view, world].reduce((p, matrix) => transformPoint(invert(matrix), p), point);
  const origin = toObject(vec3(0, 0, 0));
  const through = toObject(transformPoint(invert(projection), ndc));
  return { origin, direction: normalize(subtract(through, origin)) };
}
