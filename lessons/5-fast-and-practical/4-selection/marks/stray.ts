// The latest press, magnified. The diagram's units are CSS pixels.
import * as kit from '#kit/figure';
import type { Vec2 } from '#picker';
import { reachOf, TOLERANCE } from '../game/play.ts';
import type { Stray } from '../game/state.ts';

const PRESS = kit.vec2(0, 0);

export function strayDiagram({ farthest, last }: Stray): kit.Diagram {
  // A long drag zooms the diagram out, so that all of it stays in sight.
  const half = 1.25 * Math.max(1.6 * TOLERANCE, reachOf(farthest));
  const circle = kit.arc(PRESS, TOLERANCE, 0, 2 * Math.PI);
  const tolerance = { tone: 'screen', shape: 'tolerance' } as const;
  const named = (at: Vec2, name: string, style: kit.LabelStyle): kit.Marks<Vec2> => [
    kit.dot(at, style),
    kit.label(at, name, style),
  ];
  return {
    title: 'The latest press, magnified',
    topLeft: kit.vec2(-1.2 * half, -half),
    bottomRight: kit.vec2(1.2 * half, half),
    marks: [
      kit.area(circle, { ...tolerance, opacity: 0.12 }),
      kit.line(circle, { ...tolerance, size: 2 }),
      kit.label(kit.vec2(0, TOLERANCE), 'tolerance', { ...tolerance, side: 's' }),
      reachOf(farthest) > 0 && [
        kit.line([PRESS, farthest], { tone: 'first', shape: 'farthest', size: 2.5 }),
        kit.line([farthest, last], { tone: 'muted', size: 1.5, dashed: true }),
        named(farthest, 'farthest', { tone: 'first', shape: 'farthest', side: 'n' }),
        named(last, 'last', { tone: 'ink', shape: 'last', side: 'se' }),
      ],
      named(PRESS, 'press', { tone: 'ink', side: 'w' }),
    ],
  };
}
