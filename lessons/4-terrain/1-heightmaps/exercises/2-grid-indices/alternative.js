// Goes backwards through the vertices, and lets the normal decide each triangle's order.
export function gridIndices(columns, rows, rowDirection) {
  const point = (k) => vec3(k % columns, 0, rowDirection * Math.floor(k / columns));
  const facingUp = (corners) => {
    const [a, b, c] = corners.map(point);
    return cross(subtract(b, a), subtract(c, a)).y > 0 ? corners : corners.reverse();
  };
  const list = [];
  for (let k = columns * rows - 1; k > columns; k--) {
    if (k % columns === 0) continue;
    list.push([k, k - 1, k - columns], [k - columns, k - columns - 1, k - 1]);
  }
  return list.map(facingUp);
}
