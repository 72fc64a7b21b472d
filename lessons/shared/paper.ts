// Squared paper at z = 0, and the arrows that go on it. The primers draw on it.
import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import { distance, vec3, type Vec2, type Vec3 } from '#picker';

export type Marks = kit.Marks<Vec3>;
export type Bounds = readonly [least: Vec2, most: Vec2];

const AXIS = { tone: 'muted', size: 1.25 } as const;

/** `diagramOnly` is for what the camera already sees as a model. */
export function onPaper(
  frame: kit.Frame,
  [least, most]: Bounds,
  marks: Marks,
  diagramOnly: Marks = null,
): kit.Drawing {
  const squares = kit.vec2(most.x - least.x, most.y - least.y);
  const margin = 0.04 * squares.x;
  const paper = [
    kit.grid(least, { width: squares.x, height: squares.y }, squares, {
      tone: 'muted',
      size: 1,
      opacity: 0.22,
    }),
    kit.line([kit.vec2(least.x, 0), kit.vec2(most.x, 0)], AXIS),
    kit.line([kit.vec2(0, least.y), kit.vec2(0, most.y)], AXIS),
    kit.label(kit.vec2(most.x, 0), 'x', { ...AXIS, tick: true, side: 'e' }),
    kit.label(kit.vec2(0, most.y), 'y', { ...AXIS, tick: true, side: 'n' }),
  ];
  return {
    camera: kit.onScreen(frame, kit.withoutLabels(marks)),
    diagram: {
      title: 'The board, face on',
      topLeft: kit.vec2(least.x - margin, most.y + 0.5),
      bottomRight: kit.vec2(most.x + 1.5 * margin, least.y - margin),
      marks: [paper, diagramOnly, marks],
    },
  };
}

/** It stops just short of `to`, so that a handle or a dot there does not hide its head. */
export function namedArrow(from: Vec3, to: Vec3, text: string, style: kit.LabelStyle): Marks {
  const share = 1 - 0.12 / Math.max(0.4, distance(from, to));
  return [
    kit.arrow(from, kit.blend(from, to, share), { size: 3.5, ...style }),
    kit.label(kit.blend(from, to, 0.58), text, style),
  ];
}

/** Part of a circle round the origin, between two angles in radians. */
export function arcOf(radius: number, from: number, to: number): Vec3[] {
  return kit.arc(kit.ORIGIN, radius, from, to).map(({ x, y }) => vec3(x, y, 0));
}

/** Fifths of a square keep every product within two decimals. */
export function snapped(point: Vec2, [least, most]: Bounds): Vec3 {
  const fifths = (axis: 'x' | 'y'): number =>
    Math.round(5 * MathUtils.clamp(point[axis], least[axis], most[axis])) / 5;
  return vec3(fifths('x'), fifths('y'), 0);
}
