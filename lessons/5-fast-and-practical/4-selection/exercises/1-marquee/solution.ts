import {
  divideByW,
  transform,
  type Mat4,
  type Size,
  type Vec2,
  type Vec3,
} from '#kit/helpers';

export function inMarquee(
  a: Vec2,
  b: Vec2,
  centres: Vec3[],
  PV: Mat4,
  size: Size,
): number[] {
  // Order the corners.
  const left = Math.min(a.x, b.x);
  const right = Math.max(a.x, b.x);
  const top = Math.min(a.y, b.y);
  const bottom = Math.max(a.y, b.y);

  // Project each centre, and test its pixel.
  const inside: number[] = [];
  centres.forEach((centre, index) => {
    const clip = transform(PV, { ...centre, w: 1 });
    if (clip.w <= 0) return;
    const ndc = divideByW(clip);
    const x = ((1 + ndc.x) / 2) * size.width;
    const y = ((1 - ndc.y) / 2) * size.height;
    const fitsX = left <= x && x <= right;
    const fitsY = top <= y && y <= bottom;
    if (fitsX && fitsY) inside.push(index);
  });
  return inside;
}
