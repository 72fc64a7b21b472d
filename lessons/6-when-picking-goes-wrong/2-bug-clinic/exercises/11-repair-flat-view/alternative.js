// Every ray of this camera runs along the matrix's third column.
export function pickRay({ x, y }, m) {
  return { origin: transformPoint(m, vec3(x, y, -1)), direction: vec3(m[8], m[9], m[10]) };
}
