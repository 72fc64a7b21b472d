import type { Vec2 } from '../../picker/vector.ts';
import type { Mark } from '../model/marks.ts';

const LINE_WIDTH = 2.5;
const DOT_RADIUS = 5;
const RING_RADIUS = 7;

export function hasShape(mark: Mark<Vec2>, shape: string): boolean {
  return mark.shape?.split(' ').includes(shape) ?? false;
}

export function sizeOf(mark: Mark<Vec2>): number {
  if (mark.size !== undefined) return mark.size;
  if (mark.kind === 'dot') return DOT_RADIUS;
  return mark.kind === 'ring' ? RING_RADIUS : LINE_WIDTH;
}

/** Thickens the marks of the shape that the reader points at, and fades the others. */
export function emphasise<Point extends Vec2>(marks: Mark<Point>[], shape: string): Mark<Point>[] {
  return marks.map((mark) => {
    const opacity = mark.opacity ?? 1;
    return hasShape(mark, shape)
      ? { ...mark, size: sizeOf(mark) + 2, opacity: Math.min(1, 2 * opacity) }
      : { ...mark, opacity: 0.3 * opacity };
  });
}
