import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import { add, cross, dot, normalize, scale, type Vec2, type Vec3 } from '#picker';
import type { Solved, Unknown } from './solved.ts';

/**
 * The plane that holds the other two unknowns' vectors, seen edge-on from along one of the
 * triangle's edges. `unknown` is then the ratio of two heights above it.
 */
export function edgeOnDiagram(solution: Solved | null, unknown: Unknown): kit.Diagram {
  const title = `Looking along ${unknown === 'v' ? 'e₁' : 'e₂'}`;
  if (!solution) return { title, topLeft: vec2(0, 1), bottomRight: vec2(1, 0), marks: null };

  const { e1, e2, d, t, toOrigin } = solution;
  const [lineOfSight, otherEdge] = unknown === 'v' ? [e1, e2] : [e2, e1];
  const inPlane = unknown === 't' ? e1 : d;
  const normal = normalize(cross(inPlane, lineOfSight));
  const right = normalize(cross(lineOfSight, normal));
  // Either normal gives the same ratio, so take the one that draws the unit of height upwards.
  const up = scale(normal, Math.sign(dot(unknown === 't' ? toOrigin : otherEdge, normal)));
  const onPaper = (fromA: Vec3): Vec2 => vec2(dot(fromA, right), dot(fromA, up));
  const onRay = (steps: number): Vec2 => onPaper(add(toOrigin, scale(d, steps)));

  const [a, corner, origin, hit] = [vec2(0, 0), onPaper(otherEdge), onRay(0), onRay(t)];
  const unit = unknown === 't' ? onRay(t - 1) : corner;
  const [cornerName, hiddenName] = unknown === 'v' ? ['c', 'b'] : ['b', 'c'];
  const points = [a, corner, origin, hit];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, rightmost] = [Math.min(...xs) - 0.9, Math.max(...xs) + 0.9];
  const height = (
    point: Vec2,
    x: number,
    words: string,
    style: kit.LabelStyle,
  ): kit.Marks<Vec2> => [
    kit.line([point, vec2(x, point.y)], { tone: 'muted', dashed: true, size: 1 }),
    kit.measure(vec2(x, 0), vec2(x, point.y), words, { ...style, size: 2.5 }),
  ];
  const plane = { tone: 'third', shape: 'plane' } as const;
  const triangle = { tone: 'object', shape: 'triangle' } as const;
  const ray = { tone: 'world', shape: 'ray' } as const;
  const margin = unknown === 't' ? 3.5 : 0.6;
  return {
    title,
    topLeft: vec2(left - margin, Math.max(...ys) + 1.1),
    bottomRight: vec2(rightmost + Math.max(margin, 2.6), Math.min(...ys) - 1.1),
    marks: [
      kit.line([vec2(left - 0.4, 0), vec2(rightmost + 0.4, 0)], { ...plane, size: 2 }),
      unknown !== 't' &&
        kit.label(vec2(origin.x / 2, 0), 'reference plane', { ...plane, side: 's' }),
      height(origin, left, 'o’s height', {
        tone: 'ink',
        shape: 'origin-height',
        side: unknown === 't' ? 'w' : 'e',
      }),
      height(unit, rightmost, unknown === 't' ? 'one step' : `${cornerName}’s height`, {
        tone: ({ u: 'first', v: 'second', t: 'world' } as const)[unknown],
        shape: 'unit-height',
        side: 'e',
      }),
      kit.line([a, corner], { ...triangle, size: 4 }),
      kit.arrow(origin, hit, { ...ray, size: 2.5 }),
      [a, corner].map((point) => kit.dot(point, triangle)),
      kit.dot(origin, ray),
      kit.dot(hit, { tone: 'ink', shape: 'hit' }),
      kit.label(a, `a, ${hiddenName}`, { ...triangle, side: 's' }),
      kit.label(corner, cornerName, { ...triangle, side: unknown === 't' ? 's' : 'n' }),
      kit.label(origin, 'o', { ...ray, side: 'n' }),
      kit.label(hit, 'hit', { tone: 'ink', shape: 'hit', side: unknown === 't' ? 's' : 'nw' }),
    ],
  };
}
