// Squared paper at z = 0, and the arrows and handles that go on it.
import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import { ORIGIN } from '#kit/figure';
import { add, length, scale, vec3, type Vec2, type Vec3 } from '#picker';

export type Marks = kit.Marks<Vec3>;

/** `letters` are for the diagram alone, since the camera sees the model itself. */
export interface Sheet {
  readonly letters: Marks;
  readonly marks: Marks;
}

const AXIS = { tone: 'muted', size: 1.25 } as const;
const PAPER: kit.Marks<Vec2> = [
  kit.grid(kit.vec2(-3, -1), { width: 8, height: 5 }, kit.vec2(8, 5), { ...AXIS, opacity: 0.2 }),
  kit.line([kit.vec2(-3, 0), kit.vec2(5, 0)], AXIS),
  kit.line([kit.vec2(0, -1), kit.vec2(0, 4)], AXIS),
  kit.label(kit.vec2(5, 0), 'x', { ...AXIS, tick: true, side: 'e' }),
  kit.label(kit.vec2(0, 4), 'y', { ...AXIS, tick: true, side: 'n' }),
];

export function onPaper(frame: kit.Frame, { letters, marks }: Sheet): kit.Drawing {
  return {
    camera: kit.onScreen(frame, kit.withoutLabels(marks)),
    diagram: {
      title: 'The board, face on',
      topLeft: kit.vec2(-3.3, 4.5),
      bottomRight: kit.vec2(5.5, -1.3),
      marks: [PAPER, letters, marks],
    },
  };
}

/** It stops just short, so that a handle or a dot at its tip does not hide its head. */
export function arrowFrom(tail: Vec3, vector: Vec3, text: string, style: kit.LabelStyle): Marks {
  const share = 1 - 0.1 / Math.max(0.3, length(vector));
  return [
    kit.arrow(tail, add(tail, scale(vector, share)), { size: 3.5, ...style }),
    kit.label(add(tail, scale(vector, 0.6)), text, style),
  ];
}

/** Round the origin, between two angles in degrees. */
export function arcOf(radius: number, from: number, to: number): Vec3[] {
  return kit
    .arc(ORIGIN, radius, MathUtils.degToRad(from), MathUtils.degToRad(to))
    .map(({ x, y }) => vec3(x, y, 0));
}

export function curvedArrow(arc: readonly Vec3[], text: string, style: kit.LabelStyle): Marks {
  const at = (share: number): Vec3 => arc[Math.round(share * (arc.length - 1))] ?? ORIGIN;
  return [
    kit.line(arc.slice(0, -3), { ...style, size: 2.5 }),
    kit.arrow(at(0.92), at(1), { ...style, size: 2.5 }),
    kit.label(at(0.6), text, style),
  ];
}

/** Keeps the field to fifths of a square, from `least` to `most`. */
export function handleFor(
  name: string,
  field: string,
  at: Vec3,
  tone: kit.Tone,
  [least, most]: readonly [Vec2, Vec2],
): Marks {
  const fifths = (point: Vec2, axis: 'x' | 'y'): number =>
    Math.round(5 * MathUtils.clamp(point[axis], least[axis], most[axis])) / 5;
  return kit.handle(at, {
    name,
    tone,
    moveTo: (point) => ({ [field]: vec3(fifths(point, 'x'), fifths(point, 'y'), 0) }),
  });
}
