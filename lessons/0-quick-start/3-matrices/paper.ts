// This lesson's sheet of squared paper, and the arrows and handles that go on it.
import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import { ORIGIN } from '#kit/figure';
import { add, type Vec3 } from '#picker';
import { arcOf, namedArrow, snapped, type Bounds, type Marks } from '#shared/paper.ts';

export const SHEET: Bounds = [kit.vec2(-3, -1), kit.vec2(5, 4)];

/** `letters` are for the diagram alone, since the camera sees the model itself. */
export interface Sheet {
  readonly letters: Marks;
  readonly marks: Marks;
}

export function arrowFrom(tail: Vec3, vector: Vec3, text: string, style: kit.LabelStyle): Marks {
  return namedArrow(tail, add(tail, vector), text, style);
}

export function arcInDegrees(radius: number, from: number, to: number): Vec3[] {
  return arcOf(radius, MathUtils.degToRad(from), MathUtils.degToRad(to));
}

export function curvedArrow(arc: readonly Vec3[], text: string, style: kit.LabelStyle): Marks {
  const at = (share: number): Vec3 => arc[Math.round(share * (arc.length - 1))] ?? ORIGIN;
  return [
    kit.line(arc.slice(0, -3), { ...style, size: 2.5 }),
    kit.arrow(at(0.92), at(1), { ...style, size: 2.5 }),
    kit.label(at(0.6), text, style),
  ];
}

export function handleFor(
  name: string,
  field: string,
  at: Vec3,
  tone: kit.Tone,
  bounds: Bounds,
): Marks {
  return kit.handle(at, { name, tone, moveTo: (point) => ({ [field]: snapped(point, bounds) }) });
}
