// The volume of the slanted box on three edges from the point, over the area of its base.
export function distanceFromPlane(point, a, b, c) {
  const [p, q, r] = [a, b, c].map((corner) => subtract(point, corner));
  const base = add(add(cross(a, b), cross(b, c)), cross(c, a));
  return dot(p, cross(q, r)) / Math.hypot(base.x, base.y, base.z);
}
