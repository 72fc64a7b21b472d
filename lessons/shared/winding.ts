import * as kit from '#kit/figure';
import { add, scale, type Vec3 } from '#picker';

/** Arrows just inside a triangle, from each corner to the next. */
export function windingArrows(corners: readonly Vec3[], style: kit.Style): kit.Marks<Vec3> {
  const centre = scale(corners.reduce(add), 1 / 3);
  const inner = corners.map((corner) => kit.blend(centre, corner, 0.62));
  return inner.map((from, i) => {
    const to = inner[(i + 1) % 3] ?? from;
    return kit.arrow(kit.blend(from, to, 0.15), kit.blend(from, to, 0.85), { ...style, size: 2 });
  });
}
