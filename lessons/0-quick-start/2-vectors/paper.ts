// This lesson's sheet of squared paper, the same sheet as a board that the camera sees, and its handles.
import { SphereGeometry } from 'three';
import * as kit from '#kit/figure';
import { add, length, scale, subtract, vec3, type Vec3 } from '#picker';
import { snapped, type Bounds, type Marks } from '#shared/paper.ts';

export const SHEET: Bounds = [kit.vec2(-4, -2), kit.vec2(6, 4)];

export const BOARD: kit.Scene = {
  groundY: -2.25,
  extent: kit.boxCorners(vec3(-4, -2, 0), vec3(6, 4, 2)),
  build: () => [
    kit.model('ball', new SphereGeometry(0.4, 28, 18), kit.CLAY.peach, kit.ORIGIN),
    kit.slab('board', vec3(12, 6, 0.25), vec3(1, 1, -0.125), 1),
    kit.slab('floor', vec3(12, 0.25, 3), vec3(1, -2.125, 1.25), 1),
  ],
};

export function namedDot(at: Vec3, text: string, style: kit.LabelStyle): Marks {
  return [kit.dot(at, style), kit.label(at, text, style)];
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

export function pointHandle(name: string, field: string, at: Vec3, tone: kit.Tone): Marks {
  return kit.handle(at, { name, tone, moveTo: (point) => ({ [field]: snapped(point, SHEET) }) });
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
      const moved = subtract(snapped(point, SHEET), tail);
      return length(moved) > 0.3 ? { [field]: moved } : {};
    },
  });
}
