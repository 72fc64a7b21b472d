// The cross product needs all three dimensions, so its steps leave the paper for a table.
import { IcosahedronGeometry, MathUtils } from 'three';
import * as kit from '#kit/figure';
import { ORIGIN } from '#kit/figure';
import { add, cross, length, normalize, scale, subtract, vec3, type Vec3 } from '#picker';
import { namedArrow, type Marks } from '#shared/paper.ts';
import { namedDot } from './paper.ts';
import type { State } from './state.ts';

export const BARE_TABLE: kit.Scene = { ...kit.STILL_LIFE, build: () => [kit.table()] };

export const GEM: kit.Scene = {
  ...kit.STILL_LIFE,
  build: () => [
    kit.model('gem', new IcosahedronGeometry(0.95), kit.CLAY.sand, vec3(0, 0.81, 0)),
    kit.table(),
  ],
};

function tableTip(field: 'p' | 'q', at: Vec3, tone: kit.Tone): Marks {
  const tenths = (value: number): number => Math.round(10 * MathUtils.clamp(value, -1.4, 1.4)) / 10;
  return kit.handle(at, {
    name: `Tip of ${field}`,
    tone,
    planeNormal: kit.UP,
    moveTo({ x, z }) {
      const moved = vec3(tenths(x), 0, tenths(z));
      return length(moved) > 0 ? { [field]: moved } : {};
    },
  });
}

export function crossDrawing(frame: kit.Frame<State>): kit.Drawing {
  const { p, q, revealed } = frame.state;
  const product = cross(p, q);
  // Just above the table, or the two would flicker through each other.
  const corners = [ORIGIN, p, add(p, q), q].map((corner) => ({ ...corner, y: 0.01 }));
  const area = { tone: 'third', shape: 'area', size: 1.25, side: 'e' } as const;
  const result = { tone: 'third', shape: 'result', size: 3.5, side: 'w' } as const;
  const marks = [
    kit.area(corners, { ...area, opacity: 0.25 }),
    kit.outline(corners, area),
    kit.label(add(p, q), `area ${kit.formatNumber(length(product), 2)}`, area),
    namedArrow(ORIGIN, p, 'p', { tone: 'first', shape: 'p', side: 's' }),
    namedArrow(ORIGIN, q, 'q', { tone: 'second', shape: 'q', side: 'n' }),
    kit.measure(ORIGIN, product, 'p × q', result),
    revealed &&
      kit.measure(ORIGIN, cross(q, p), 'q × p', { ...result, tone: 'ink', shape: 'swapped' }),
    tableTip('p', p, 'first'),
    tableTip('q', q, 'second'),
  ];
  return {
    camera: kit.onScreen(frame, kit.withoutLabels(marks)),
    observer: marks,
    hidesCamera: true,
    focus: [
      ...kit.boxCorners(vec3(-1.4, 0, -1.4), vec3(2, 0, 1.4)),
      vec3(0, 1.8, 0),
      vec3(0, revealed ? -1.8 : 0, 0),
    ],
  };
}

/** The corners of the triangle under the pointer, and its unit normal, in world space. */
export function faceOf(frame: kit.Frame): { a: Vec3; b: Vec3; c: Vec3; normal: Vec3 } | null {
  const [a, b, c] = kit.hitTriangle(frame);
  if (!a || !b || !c) return null;
  return { a, b, c, normal: normalize(cross(subtract(b, a), subtract(c, a))) };
}

function faceMarks(frame: kit.Frame): Marks {
  const face = faceOf(frame);
  if (!face) return null;
  const { a, b, c, normal } = face;
  const middle = scale(add(add(a, b), c), 1 / 3);
  const tip = add(middle, normal);
  const result = { tone: 'third', shape: 'result', size: 3.5, side: 'n' } as const;
  return [
    kit.area(
      [a, b, c].map((corner) => add(corner, scale(normal, 0.01))),
      { tone: 'third', shape: 'triangle', opacity: 0.25 },
    ),
    kit.arrow(a, b, { tone: 'first', shape: 'first-edge', size: 3, haloed: true }),
    kit.arrow(a, c, { tone: 'second', shape: 'second-edge', size: 3, haloed: true }),
    namedDot(a, 'a', { tone: 'ink', size: 4 }),
    kit.label(b, 'b', { tone: 'first', shape: 'first-edge' }),
    kit.label(c, 'c', { tone: 'second', shape: 'second-edge' }),
    kit.arrow(middle, tip, { ...result, haloed: true }),
    kit.label(tip, 'n', result),
  ];
}

export function normalDrawing(frame: kit.Frame): kit.Drawing {
  const marks = faceMarks(frame);
  return {
    camera: kit.onScreen(frame, marks),
    observer: marks,
    hidesCamera: true,
    focus: kit.boxCorners(vec3(-1.2, 0, -1), vec3(1.2, 2, 1.2)),
  };
}
