import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import { vec2, formatNumber } from '#kit/figure';
import {
  intersectBox,
  pointAt,
  slabRange,
  WHOLE_RAY,
  type Axis,
  type Box,
  type Range,
  type Ray,
  type Vec2,
  type Vec3,
} from '#picker';

const SLAB_TONES: Record<Axis, kit.Tone> = { x: 'first', y: 'second', z: 'third' };

/** The bars cover t from 0 to here, at the same scale as the view from above. */
const LAST_T = 8;
const LEFT = -5;

/** Seen from above, with −z to the right. */
const fromAbove = ({ x, z }: Vec3): Vec2 => vec2(-z, x);

function bar(row: number, name: string, range: Range | null, style: kit.Style): kit.Marks<Vec2> {
  const y = 3 + 0.85 * row;
  const at = (t: number): Vec2 => vec2(LEFT + MathUtils.clamp(t, 0, LAST_T), y);
  const end = (t: number, side: kit.Compass): kit.Marks<Vec2> =>
    t > 0 && t < LAST_T && kit.label(at(t), formatNumber(t, 2), { ...style, tick: true, side });
  return [
    kit.line([at(0), at(LAST_T)], { tone: 'muted', size: 1, opacity: 0.35 }),
    kit.label(at(0), name, { ...style, tick: true, side: 'w' }),
    row === 0 && kit.label(at(LAST_T), 't', { tone: 'muted', side: 'e' }),
    range && range.far >= 0 && range.near <= LAST_T
      ? [
          kit.area(
            kit.rectangle(vec2(at(range.near).x, y - 0.2), {
              width: at(range.far).x - at(range.near).x,
              height: 0.4,
            }),
            { ...style, opacity: 0.8 },
          ),
          end(range.near, 'w'),
          end(range.far, 'e'),
        ]
      : kit.label(at(LAST_T / 2), range ? 'off this scale' : 'never', {
          ...style,
          tick: true,
          side: 'c',
        }),
  ];
}

/** Which way the axes run on the paper. */
function compass(at: Vec2): kit.Marks<Vec2> {
  const style = { tone: 'muted', size: 1.5 } as const;
  const [right, down] = [vec2(at.x + 0.8, at.y), vec2(at.x, at.y + 0.75)];
  return [
    kit.arrow(at, right, style),
    kit.arrow(at, down, style),
    kit.label(right, '−z', { ...style, side: 'e' }),
    kit.label(down, 'x', { ...style, side: 'e' }),
  ];
}

/** The box from above, and under it a bar of t for each of `axes`. All three get their overlap too. */
export function slabDiagram(ray: Ray, box: Box, axes: readonly Axis[]): kit.Diagram {
  const inside = axes.length === 3 ? intersectBox(ray, box, WHOLE_RAY) : null;
  const strip = (axis: 'x' | 'z', from: Vec2, to: Vec2): kit.Marks<Vec2> => {
    const slab = slabRange(ray, box, axis);
    const style = { tone: SLAB_TONES[axis], shape: `slab-${axis}` };
    const crossings = [slab?.near, slab?.far].filter(
      (t) => t !== undefined && t >= 0 && t <= LAST_T,
    ) as number[];
    return (
      axes.includes(axis) && [
        kit.area(kit.rectangle(from, { width: to.x - from.x, height: to.y - from.y }), {
          ...style,
          opacity: 0.14,
        }),
        kit.label(axis === 'x' ? vec2(to.x, to.y) : from, `${axis} slab`, {
          ...style,
          side: axis === 'x' ? 'nw' : 'sw',
        }),
        crossings.map((t) => kit.dot(fromAbove(pointAt(ray, t)), style)),
      ]
    );
  };
  const footprint = kit.rectangle(vec2(-box.max.z, box.min.x), {
    width: box.max.z - box.min.z,
    height: box.max.x - box.min.x,
  });
  // A ray that leaves the view sideways is cut off before it reaches the bars.
  const room =
    ray.direction.x === 0
      ? LAST_T
      : ((ray.direction.x > 0 ? 2.5 : -1) - ray.origin.x) / ray.direction.x;
  const part = (from: number, to: number): Vec2[] =>
    [from, to].map((t) => fromAbove(pointAt(ray, t)));
  const [start = kit.TOP_LEFT, tip = start] = part(0, MathUtils.clamp(room, 0.5, LAST_T - 0.6));
  return {
    title: 'From above',
    topLeft: vec2(LEFT - 1.1, -1.35),
    bottomRight: vec2(LEFT + LAST_T + 0.9, 3.5 + 0.85 * (axes.length === 3 ? 3 : 0)),
    marks: [
      strip('x', vec2(LEFT, box.min.x), vec2(LEFT + LAST_T, box.max.x)),
      [box.min.x, box.max.x].map((x) =>
        kit.label(vec2(LEFT, x), formatNumber(x), {
          tone: SLAB_TONES.x,
          shape: 'slab-x',
          tick: true,
          side: 'w',
        }),
      ),
      compass(vec2(1.7, -0.55)),
      strip('z', vec2(-box.max.z, -1), vec2(-box.min.z, 2.5)),
      kit.outline(footprint, { tone: 'object', shape: 'box', size: 2.5 }),
      kit.arrow(start, tip, { tone: 'world', shape: 'ray', size: 2.5 }),
      inside && kit.line(part(inside.near, inside.far), { tone: 'ink', shape: 'overlap', size: 5 }),
      kit.dot(start, { tone: 'world', shape: 'ray' }),
      axes.map((axis, row) =>
        bar(row, axis, slabRange(ray, box, axis), {
          tone: SLAB_TONES[axis],
          shape: `slab-${axis}`,
        }),
      ),
      axes.length === 3 && bar(3, 'all', inside, { tone: 'ink', shape: 'overlap' }),
    ],
  };
}

/** Marks the min wall on x, with the fraction that the slab formula would work out there. */
export function wallFraction(ray: Ray, box: Box): kit.Marks<Vec2> {
  const gap = box.min.x - ray.origin.x;
  const style = { tone: gap === 0 ? 'wrong' : 'muted', shape: 'wall' } as const;
  const [from, to] = [vec2(LEFT, box.min.x), vec2(LEFT + LAST_T, box.min.x)];
  return [
    kit.line([from, to], { ...style, size: 2, dashed: true }),
    kit.label(kit.blend(from, to, 0.3), `t = ${formatNumber(gap)} / 0`, { ...style, side: 'n' }),
  ];
}
