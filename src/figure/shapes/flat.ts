// Shapes for the camera's view and for diagrams.
import type { Size } from '../../picker/screen.ts';
import type { Vec2 } from '../../picker/vector.ts';
import { arrow, label, line, type LabelStyle, type Marks, type Style } from '../model/marks.ts';

export function vec2(x: number, y: number): Vec2 {
  return { x, y };
}

/** Clockwise from the top left, when y counts down. */
export function rectangle({ x, y }: Vec2, { width, height }: Size): Vec2[] {
  return [vec2(x, y), vec2(x + width, y), vec2(x + width, y + height), vec2(x, y + height)];
}

export function grid(corner: Vec2, size: Size, cells: Vec2, style: Style): Marks<Vec2> {
  const fractions = (count: number): number[] =>
    Array.from({ length: count + 1 }, (_, i) => i / count);
  const at = (across: number, down: number): Vec2 =>
    vec2(corner.x + across * size.width, corner.y + down * size.height);
  return [
    fractions(cells.x).map((across) => line([at(across, 0), at(across, 1)], style)),
    fractions(cells.y).map((down) => line([at(0, down), at(1, down)], style)),
  ];
}

/** An arrow with a label at its middle. It works in every view. */
export function measure<Point extends Vec2 & { z?: number }>(
  from: Point,
  to: Point,
  text: string,
  style: LabelStyle,
): Marks<Point> {
  const z = ((from.z ?? 0) + (to.z ?? 0)) / 2;
  const middle = { ...from, x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, z };
  return [arrow(from, to, style), label(middle, text, style)];
}
