// Takes the corners to clip space, and never divides. Two gaps of opposite sign mean "between".
export function inMarquee(a, b, centres, PV, { width, height }) {
  return [...centres.keys()].filter((index) => {
    const { x, y, z } = centres[index];
    const row = (i) => PV[i] * x + PV[4 + i] * y + PV[8 + i] * z + PV[12 + i];
    const gapX = (corner) => row(0) - row(3) * ((2 * corner.x) / width - 1);
    const gapY = (corner) => row(1) - row(3) * (1 - (2 * corner.y) / height);
    return row(3) > 0 && gapX(a) * gapX(b) <= 0 && gapY(a) * gapY(b) <= 0;
  });
}
