// Each part of the result is the normal's dot product with one column of the inverse.
export function normalToWorld(n, worldFromObject) {
  const m = invert(worldFromObject);
  const [x, y, z] = [0, 4, 8].map((i) => n.x * m[i] + n.y * m[i + 1] + n.z * m[i + 2]);
  const length = Math.sqrt(x * x + y * y + z * z);
  return { x: x / length, y: y / length, z: z / length };
}
