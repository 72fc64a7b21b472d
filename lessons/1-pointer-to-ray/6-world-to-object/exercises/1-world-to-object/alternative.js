exports.worldToObjectRay = function (ray, matrix) {
  const [start, oneStep] = [0, 1].map((t) => transformPoint(invert(matrix), pointAt(ray, t)));
  return { origin: start, direction: subtract(oneStep, start) };
};
