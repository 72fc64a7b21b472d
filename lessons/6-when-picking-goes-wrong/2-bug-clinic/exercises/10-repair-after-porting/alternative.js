// Measures in pixels, so it needs no aspect.
export function viewDirection(ndc, { width, height }, fov) {
  return vec3(ndc.x * width, ndc.y * height, -height / Math.tan((fov / 2) * (Math.PI / 180)));
}
