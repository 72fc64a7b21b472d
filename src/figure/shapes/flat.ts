// Shapes for the camera's view and for diagrams.
import type { Size } from '../../picker/screen.ts';
import type { Vec2 } from '../../picker/vector.ts';
import { blend } from '../model/blend.ts';
import { formatNumber } from '../model/format.ts';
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

export interface Tick {
  /** How far along the ruler, from 0 to 1. */
  readonly at: number;
  readonly text: string;
}

/** A line with labelled ticks. They are `tickLength` long, and stand on the labels' side. */
export function ruler(
  from: Vec2,
  to: Vec2,
  ticks: readonly Tick[],
  style: Style & { readonly side: 'n' | 'e' | 's' | 'w'; readonly tickLength: number },
): Marks<Vec2> {
  const { side, tickLength } = style;
  const across = tickLength * (Number(side === 'e') - Number(side === 'w'));
  const down = tickLength * (Number(side === 's') - Number(side === 'n'));
  const thin = { ...style, size: 1.75 };
  return [
    line([from, to], thin),
    ticks.map(({ at, text }) => {
      const foot = blend(from, to, at);
      const tip = vec2(foot.x + across, foot.y + down);
      return [line([foot, tip], thin), label(tip, text, { ...style, tick: true })];
    }),
  ];
}

/** Ticks for these values, evenly spaced from one end of a ruler to the other. */
export function evenTicks(...values: number[]): Tick[] {
  return values.map((value, i) => ({ at: i / (values.length - 1), text: formatNumber(value, 1) }));
}

/** Points along part of a circle. Angles are in radians, from +x towards +y. */
export function arc(centre: Vec2, radius: number, from: number, to: number): Vec2[] {
  const pieces = 64;
  return Array.from({ length: pieces + 1 }, (_, i) => {
    const angle = blend(from, to, i / pieces);
    return vec2(centre.x + radius * Math.cos(angle), centre.y + radius * Math.sin(angle));
  });
}
