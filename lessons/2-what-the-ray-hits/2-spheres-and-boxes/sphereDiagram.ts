import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import {
  intersectSphere,
  pointAt,
  sphereRoots,
  vec3,
  type Ray,
  type Sphere,
  type Vec2,
} from '#picker';

/** The diagram's ball. Its ray runs along +x, so t can be read off the paper. */
export const FLAT_BALL: Sphere = { centre: vec3(0, 0, 0), radius: 2.5 };

export function flatRay(start: Vec2): Ray {
  return { origin: vec3(start.x, start.y, 0), direction: vec3(1, 0, 0) };
}

/** `lesson` chooses the marks: the closest point, the right triangle that gives the roots, none, or the root that is the hit. */
export function sphereDiagram(
  start: Vec2,
  lesson: 'closest' | 'triangle' | 'question' | 'hit',
): kit.Diagram {
  const ray = flatRay(start);
  const { centre, radius } = FLAT_BALL;
  const roots = sphereRoots(ray, FLAT_BALL);
  const t = intersectSphere(ray, FLAT_BALL);
  const middle = vec3(0, start.y, 0);
  const circle = kit.arc(centre, radius, 0, 2 * Math.PI);
  const side = (
    from: Vec2,
    to: Vec2,
    name: string,
    tone: kit.Tone,
    where: kit.Compass,
  ): kit.Marks<Vec2> => [
    kit.line([from, to], { tone, shape: name, size: 2.5 }),
    kit.label(kit.blend<Vec2>(from, to, 0.5), name, { tone, shape: name, side: where }),
  ];
  const snapped = (value: number, limit: number): number =>
    Math.round(4 * MathUtils.clamp(value, -limit, limit)) / 4;
  return {
    title: 'A slice through the ball',
    topLeft: kit.vec2(-7, 3.9),
    bottomRight: kit.vec2(5.5, -3.3),
    marks: [
      kit.area(circle, { tone: 'object', opacity: 0.08 }),
      kit.outline(circle, { tone: 'object', shape: 'ball', size: 2 }),
      kit.line([kit.vec2(-6.8, start.y), start], { tone: 'muted', dashed: true, size: 1.25 }),
      kit.arrow<Vec2>(start, kit.vec2(5.3, start.y), { tone: 'world', shape: 'ray', size: 2.5 }),
      kit.dot(centre, { tone: 'object', shape: 'ball', size: 4 }),
      kit.label(centre, 'centre', { tone: 'object', shape: 'ball', side: 'se' }),
      kit.label(start, 'o', { tone: 'world', shape: 'ray', side: 's' }),
      lesson === 'closest' && [
        kit.measure<Vec2>(start, centre, 'centre − o', {
          tone: 'third',
          shape: 'to-centre',
          size: 2.5,
          side: 'sw',
        }),
        kit.line([start, middle], { tone: 'ink', shape: 'middle', size: 4 }),
        kit.label(kit.blend<Vec2>(start, middle, 0.35), `t = ${kit.formatNumber(-start.x, 2)}`, {
          tone: 'ink',
          shape: 'middle',
          side: 'n',
        }),
      ],
      (lesson === 'closest' || lesson === 'triangle') && [
        side(centre, middle, 'k', 'first', 'e'),
        kit.dot(middle, { tone: 'ink', shape: 'middle', size: 4 }),
        kit.label(middle, 'closest', { tone: 'ink', shape: 'middle', side: 'n' }),
        roots &&
          lesson === 'triangle' && [
            side(centre, pointAt(ray, roots.near), 'r', 'object', 'sw'),
            side(middle, pointAt(ray, roots.near), 'half', 'second', 'n'),
          ],
      ],
      roots &&
        (lesson === 'triangle' || lesson === 'hit') &&
        [roots.near, roots.far].map((root, i) => {
          const style = {
            tone: root < 0 ? 'wrong' : 'ink',
            shape: 'roots',
            side: i === 0 ? 'nw' : 'ne',
          } as const;
          return [
            kit.dot(pointAt(ray, root), style),
            kit.label(pointAt(ray, root), `t = ${kit.formatNumber(root, 2)}`, style),
          ];
        }),
      lesson === 'hit' &&
        t !== null && [
          kit.ring(pointAt(ray, t), { tone: 'ink', shape: 'hit', size: 11 }),
          kit.label(pointAt(ray, t), 'hit', { tone: 'ink', shape: 'hit', side: 'se' }),
        ],
      kit.handle(start, {
        name: "The ray's origin",
        tone: 'world',
        moveTo: ({ x, y }) => ({ start: kit.vec2(snapped(x + 1, 5.5) - 1, snapped(y, 3)) }),
      }),
    ],
  };
}
