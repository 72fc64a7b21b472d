import * as kit from '#kit/figure';
import { add, dragTo, grabAt, intersectPlane, pointAt, vec3, type Vec3 } from '#picker';
import { BOARD } from '../board/layout.ts';
import type { Carry } from '../game/state.ts';
import { ghost } from './ghost.ts';
import { overhead, WRONG } from './units.ts';

const PLANE = { tone: 'world', shape: 'plane' } as const;
const OFFSET = { tone: 'object', shape: 'offset' } as const;
const POINT = { tone: 'ink', size: 4 } as const;

export interface CarrySums {
  readonly t: number;
  readonly onPlane: Vec3;
  readonly to: Vec3;
  /** Where the ray meets the ground. */
  readonly naive: Vec3 | null;
}

/** Null if the ray misses the plane. */
export function sumsOf({ from, grab, worldRay }: Omit<Carry, 'unit'>): CarrySums | null {
  const t = intersectPlane(worldRay, grab.plane);
  const to = dragTo(worldRay, grab);
  if (t === null || !to) return null;
  return { t, onPlane: pointAt(worldRay, t), to, naive: dragTo(worldRay, grabAt(from, from)) };
}

/** The grabbed point and its offset, at the press and now. */
export function grabMarks(carry: Omit<Carry, 'unit'>, hasOffset = true): kit.Marks<Vec3> {
  const { plane, offset } = carry.grab;
  const sums = sumsOf(carry);
  const held = (point: Vec3, name: string, shape: string): kit.Marks<Vec3> => [
    hasOffset && kit.arrow(point, add(point, offset), { ...OFFSET, haloed: true }),
    kit.dot(point, { ...POINT, shape }),
    kit.label(point, name, { ...POINT, shape, side: 'nw' }),
  ];
  return [
    sums && kit.line([plane.point, sums.onPlane], { ...PLANE, size: 2, dashed: true }),
    held(plane.point, 'g', 'grabbed'),
    sums && held(sums.onPlane, 'g′', 'on-plane'),
    hasOffset && kit.label(carry.from, 'p', { ...OFFSET, side: 'sw' }),
  ];
}

/** The level plane through the grabbed point, over the front of the board. */
export function planeMarks({ y }: Vec3): kit.Marks<Vec3> {
  const [x, z] = [BOARD.halfWidth - 1, BOARD.halfDepth];
  const corners = [vec3(-x, y, z), vec3(x, y, z), vec3(x, y, 0), vec3(-x, y, 0)];
  return [
    kit.area(corners, { ...PLANE, opacity: 0.16 }),
    kit.outline(corners, { ...PLANE, size: 1.5 }),
    kit.label(vec3(x, y, z), 'plane', { ...PLANE, side: 'e' }),
  ];
}

/** Where the unit would stand if it were put at the ray's hit on the ground. */
export function naiveGhost(place: Vec3, eye: Vec3): kit.Marks<Vec3> {
  return [ghost(place, eye, WRONG), overhead(place, 'naive', WRONG)];
}
