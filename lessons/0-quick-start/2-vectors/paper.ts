// Squared paper at z = 0, and the same sheet as a board that the camera sees.
import { MathUtils, SphereGeometry } from 'three';
import * as kit from '#kit/figure';
import { add, distance, length, scale, subtract, vec3, type Vec2, type Vec3 } from '#picker';

export type Marks = kit.Marks<Vec3>;

export const BOARD: kit.Scene = {
  groundY: -2.25,
  extent: kit.boxCorners(vec3(-4, -2, 0), vec3(6, 4, 2)),
  build: () => [
    kit.model('ball', new SphereGeometry(0.4, 28, 18), kit.CLAY.peach, kit.ORIGIN),
    kit.slab('board', vec3(12, 6, 0.25), vec3(1, 1, -0.125), 1),
    kit.slab('floor', vec3(12, 0.25, 3), vec3(1, -2.125, 1.25), 1),
  ],
};

const AXIS = { tone: 'muted', size: 1.25 } as const;
const PAPER: kit.Marks<Vec2> = [
  kit.grid(kit.vec2(-4, -2), { width: 10, height: 6 }, kit.vec2(10, 6), {
    tone: 'muted',
    size: 1,
    opacity: 0.22,
  }),
  kit.line([kit.vec2(-4, 0), kit.vec2(6, 0)], AXIS),
  kit.line([kit.vec2(0, -2), kit.vec2(0, 4)], AXIS),
  kit.label(kit.vec2(6, 0), 'x', { ...AXIS, tick: true, side: 'e' }),
  kit.label(kit.vec2(0, 4), 'y', { ...AXIS, tick: true, side: 'n' }),
];

export function onPaper(frame: kit.Frame, marks: Marks): kit.Drawing {
  return {
    camera: kit.onScreen(frame, kit.withoutLabels(marks)),
    diagram: {
      title: 'The board, face on',
      topLeft: kit.vec2(-4.4, 4.5),
      bottomRight: kit.vec2(6.6, -2.4),
      marks: [PAPER, marks],
    },
  };
}

/** It stops just short of `to`, so that a handle or a dot there does not hide its head. */
export function namedArrow(from: Vec3, to: Vec3, text: string, style: kit.LabelStyle): Marks {
  const share = 1 - 0.13 / Math.max(0.4, distance(from, to));
  return [
    kit.arrow(from, kit.blend(from, to, share), { size: 3.5, ...style }),
    kit.label(kit.blend(from, to, 0.55), text, style),
  ];
}

export function namedDot(at: Vec3, text: string, style: kit.LabelStyle): Marks {
  return [kit.dot(at, style), kit.label(at, text, style)];
}

/** Part of a circle round the origin. */
export function arcOf(radius: number, from: number, to: number): Vec3[] {
  return kit.arc(kit.ORIGIN, radius, from, to).map(({ x, y }) => vec3(x, y, 0));
}

/** A line through `centre` at right angles to the unit vector `facing`, tinted on that side. */
export function border(centre: Vec3, facing: Vec3, text: string): Marks {
  const end = (side: number): Vec3 => add(centre, scale(vec3(-facing.y, facing.x, 0), 2.4 * side));
  const ahead = (side: number): Vec3 => add(end(side), scale(facing, 0.45));
  const style = { tone: 'ink', shape: 'border', size: 2, side: 'n' } as const;
  return [
    kit.area([end(1), end(-1), ahead(-1), ahead(1)], { tone: 'first', opacity: 0.12 }),
    kit.line([end(1), end(-1)], style),
    kit.label(end(1), text, style),
  ];
}

/** Fifths of a square keep every product within two decimals. */
function snapped({ x, y }: Vec2): Vec3 {
  const fifths = (value: number): number => Math.round(5 * value) / 5;
  return vec3(fifths(MathUtils.clamp(x, -4, 6)), fifths(MathUtils.clamp(y, -2, 4)), 0);
}

export function pointHandle(name: string, field: string, at: Vec3, tone: kit.Tone): Marks {
  return kit.handle(at, { name, tone, moveTo: (point) => ({ [field]: snapped(point) }) });
}

/** Never lets the vector be zero, which has no direction. */
export function tipHandle(
  name: string,
  field: string,
  vector: Vec3,
  tone: kit.Tone,
  tail: Vec3 = kit.ORIGIN,
): Marks {
  return kit.handle(add(tail, vector), {
    name,
    tone,
    moveTo(point) {
      const moved = subtract(snapped(point), tail);
      return length(moved) > 0.3 ? { [field]: moved } : {};
    },
  });
}
