// Sums a cross product for each edge, and divides by both lengths at the end.
export function diffuseShade(a, b, c, sun) {
  const normal = add(add(cross(a, b), cross(b, c)), cross(c, a));
  const facing = dot(sun, normal);
  return facing > 0 ? facing / Math.sqrt(dot(normal, normal) * dot(sun, sun)) : 0;
}
