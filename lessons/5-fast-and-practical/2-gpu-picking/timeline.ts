// The two ways to wait, as measured on this machine.
import * as kit from '#kit/figure';
import type { Vec2 } from '#picker';
import { waitingNote } from './bufferDiagrams.ts';
import type { Timing } from './readings.ts';

const WIDTH = 8;
const STUCK = { tone: 'wrong', shape: 'stuck' } as const;
const FREE = { tone: 'world', shape: 'free' } as const;

export function timeline(timing: Timing | null): kit.Diagram {
  // An even number of milliseconds, so that the middle tick is whole.
  const span = 2 * Math.ceil(0.55 * Math.max(1, timing?.blocking ?? 0, timing?.answer ?? 0));
  const at = (milliseconds: number, y: number): Vec2 => kit.vec2((WIDTH * milliseconds) / span, y);
  const bar = (from: number, to: number, y: number, style: kit.Style): kit.Marks<Vec2> =>
    kit.area(kit.rectangle(at(from, y), { width: at(to - from, y).x, height: 0.6 }), style);
  const row = (y: number, name: string, stuck: number, answer: number): kit.Marks<Vec2> => [
    // One label for each bar: on a phone there is no room for two between them.
    kit.label(
      kit.vec2(-0.3, y - 0.55),
      timing ? `${name}: id after ${kit.formatDuration(answer)}` : name,
      { tone: 'ink', side: 'e' },
    ),
    bar(0, stuck, y, { ...STUCK, opacity: 0.85 }),
    bar(stuck, span, y, { ...FREE, opacity: 0.3 }),
    timing &&
      kit.line([at(answer, y - 0.1), at(answer, y + 0.7)], {
        tone: 'ink',
        shape: 'answer',
        size: 3,
      }),
  ];
  const key = (x: number, text: string, style: kit.Style): kit.Marks<Vec2> => [
    kit.area(kit.rectangle(kit.vec2(x, 4.85), { width: 0.3, height: 0.3 }), style),
    kit.label(kit.vec2(x + 0.2, 5), text, { ...style, opacity: 1, side: 'e' }),
  ];
  const ticks = [0, 0.5, 1].map((share) => ({ at: share, text: `${String(share * span)} ms` }));
  return {
    title: 'One pick, timed here',
    topLeft: kit.vec2(-0.8, -1.5),
    bottomRight: kit.vec2(WIDTH + 0.9, 5.5),
    marks: [
      row(0, 'Wait for it', timing?.blocking ?? 0, timing?.blocking ?? 0),
      row(2.15, 'Ask, and go on', timing?.asking ?? 0, timing?.answer ?? 0),
      timing
        ? kit.ruler(at(0, 3.75), at(span, 3.75), ticks, {
            tone: 'muted',
            side: 's',
            tickLength: 0.08,
          })
        : waitingNote(kit.vec2(WIDTH / 2, 3.7)),
      key(0.3, 'page is stuck', { ...STUCK, opacity: 0.85 }),
      key(4.6, 'page is free', { ...FREE, opacity: 0.3 }),
    ],
  };
}
