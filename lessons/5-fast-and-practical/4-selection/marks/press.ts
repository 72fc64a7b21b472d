// The path of the last press, and the allowance around its start.
import * as kit from '#kit/figure';
import type { Vec2 } from '#picker';
import { travel } from '../game/gesture.ts';
import type { PlayState } from '../game/state.ts';

const { vec2 } = kit;

const PATH = { tone: 'ink', shape: 'path' } as const;
const ALLOWANCE = { tone: 'screen', shape: 'allowance' } as const;

export interface Press {
  /** In CSS pixels from the press. */
  readonly steps: readonly Vec2[];
  readonly farthest: Vec2;
  readonly distance: number;
  readonly verdict: 'click' | 'drag';
}

export function measurePress({ evidence: { path, zoom }, allowance }: PlayState): Press {
  const [start = kit.TOP_LEFT] = path;
  const steps = path.map(({ x, y }) => vec2(zoom * (x - start.x), zoom * (y - start.y)));
  const away = (step: Vec2): number => travel(kit.TOP_LEFT, step);
  const farthest = steps.reduce((far, step) => (away(step) > away(far) ? step : far), kit.TOP_LEFT);
  const distance = away(farthest);
  return { steps, farthest, distance, verdict: distance > allowance ? 'drag' : 'click' };
}

export function pathOnScreen(state: PlayState): kit.Marks<Vec2> {
  const { path, zoom } = state.evidence;
  const [start] = path;
  if (!start) return null;
  const circle = kit.arc(start, state.allowance / zoom, 0, 2 * Math.PI);
  return [
    kit.line(path, { ...PATH, size: 2, haloed: true }),
    kit.area(circle, { ...ALLOWANCE, opacity: 0.5 }),
    kit.line(circle, { ...ALLOWANCE, size: 1.5 }),
    kit.label(start, 'press', { ...ALLOWANCE, side: 's' }),
  ];
}

/** A few pixels are too small to see, so this enlarges them. */
export function magnifiedPress(state: PlayState): kit.Diagram {
  const { allowance } = state;
  const { steps, distance, verdict } = measurePress(state);
  const circle = kit.arc(kit.TOP_LEFT, allowance, 0, 2 * Math.PI);
  const firstOutside = steps.find((step) => travel(kit.TOP_LEFT, step) > allowance);
  const rules = { tone: 'muted', size: 1, opacity: 0.14 } as const;
  return {
    title: 'The press, pixel by pixel',
    topLeft: vec2(-15, -11.5),
    bottomRight: vec2(15, 11.5),
    marks: [
      kit.grid(vec2(-40, -30), { width: 80, height: 60 }, vec2(80, 60), rules),
      kit.area(circle, ALLOWANCE),
      kit.line(circle, { ...ALLOWANCE, size: 2 }),
      kit.line(steps, PATH),
      steps.map((step) => kit.dot(step, { ...PATH, size: 3.5 })),
      kit.dot(kit.TOP_LEFT, { ...ALLOWANCE, size: 6 }),
      kit.label(kit.TOP_LEFT, 'press', { ...ALLOWANCE, side: 'w' }),
      kit.label(vec2(0, allowance), `allowance: ${String(Math.round(allowance))} px`, {
        ...ALLOWANCE,
        side: 's',
      }),
      firstOutside ? kit.label(firstOutside, 'now a drag', { ...PATH, side: 'n' }) : null,
      kit.label(vec2(-14, -10), `${kit.formatNumber(distance, 1)} px: a ${verdict}`, {
        ...PATH,
        side: 'e',
      }),
    ],
  };
}
