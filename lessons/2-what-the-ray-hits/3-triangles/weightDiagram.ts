import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import type { Vec2 } from '#picker';

/** The plane of all (u, v). Every triangle is the same one here. */
export function weightDiagram(weights: Vec2 | null, showsThirdEdge: boolean): kit.Diagram {
  const [a, b, c] = [vec2(0, 0), vec2(1, 0), vec2(0, 1)];
  const isInSight =
    weights && weights.x > -0.8 && weights.x < 1.8 && weights.y > -0.3 && weights.y < 1.3;
  const wrong = { tone: 'wrong', shape: 'wrong' } as const;
  return {
    title: 'The plane of u and v',
    topLeft: vec2(-0.8, 1.42),
    bottomRight: vec2(1.8, -0.35),
    marks: [
      kit.area([a, b, c], { tone: 'object', shape: 'triangle', opacity: 0.18 }),
      kit.outline([a, b, c], { tone: 'object', shape: 'triangle', size: 2 }),
      kit.arrow(vec2(-0.25, 0), vec2(1.35, 0), { tone: 'first', shape: 'u', size: 2 }),
      kit.arrow(vec2(0, -0.25), vec2(0, 1.3), { tone: 'second', shape: 'v', size: 2 }),
      showsThirdEdge && [
        kit.area([b, vec2(1, 1), c], { ...wrong, opacity: 0.14 }),
        kit.line([b, vec2(1, 1), c], { ...wrong, dashed: true, size: 1.5 }),
        kit.label(vec2(0.85, 0.85), 'u + v > 1', { ...wrong, side: 'sw' }),
      ],
      isInSight && [
        kit.line([vec2(weights.x, 0), weights, vec2(0, weights.y)], {
          tone: 'muted',
          dashed: true,
          size: 1.25,
        }),
        kit.dot(weights, { tone: 'ink', shape: 'point', size: 6 }),
        kit.label(weights, kit.formatVector(weights, 2), { tone: 'ink', shape: 'point' }),
      ],
      kit.label(vec2(1.35, 0), 'u', { tone: 'first', shape: 'u', side: 'e' }),
      kit.label(vec2(0, 1.3), 'v', { tone: 'second', shape: 'v', side: 'e' }),
      kit.label(a, 'a (0, 0)', { tone: 'object', side: 'sw' }),
      kit.label(b, 'b (1, 0)', { tone: 'object', side: 's' }),
      kit.label(c, 'c (0, 1)', { tone: 'object', side: 'w' }),
    ],
  };
}
