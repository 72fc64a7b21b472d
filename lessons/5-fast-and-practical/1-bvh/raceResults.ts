// What the race has measured on this machine, and its plot.
import * as kit from '#kit/figure';
import type { Vec2 } from '#picker';

export interface Lap {
  readonly triangles: number;
  /** For one pick, but `build` is for the whole tree. */
  readonly milliseconds: Readonly<Record<Runner | 'build', number>>;
  /** How many of the rays hit. */
  readonly hits: number;
  readonly isAgreed: boolean;
}

const RUNNERS = {
  raycaster: { name: 'Raycaster', tone: 'ink' },
  noTree: { name: 'ours, no tree', tone: 'first' },
  tree: { name: 'ours, with a tree', tone: 'object' },
} as const;
type Runner = keyof typeof RUNNERS;

/** `page.ts` fills it, smallest mesh first. It is no part of the state, so a reset keeps it. */
export const laps: Lap[] = [];

export function lastLapValues(): object | null {
  const lap = laps.at(-1);
  if (!lap) return null;
  const { raycaster, tree, build } = lap.milliseconds;
  return {
    triangles: kit.formatCount(lap.triangles),
    raycaster: kit.formatDuration(raycaster),
    tree: kit.formatDuration(tree),
    build: kit.formatDuration(build),
    picksToPay: Math.ceil(build / (raycaster - tree)),
    agreed: laps.every(({ isAgreed }) => isAgreed) ? 'yes' : 'no',
  };
}

const [WIDTH, HEIGHT] = [8.5, 4.8];
const FRAME_MS = 1000 / 60;

/** Both axes count powers of ten: 1,000 to a million triangles, and 1 µs to 1 s. */
const placeOf = (triangles: number, milliseconds: number): Vec2 =>
  kit.vec2(
    (WIDTH * (Math.log10(triangles) - 3)) / 3,
    HEIGHT * Math.min(1.05, 1 - (Math.log10(milliseconds) + 3) / 6),
  );

export function racePlot(): kit.Diagram {
  const axis = { tone: 'muted', tickLength: 0.08 } as const;
  const ticks = (...texts: string[]): kit.Tick[] =>
    texts.map((text, i) => ({ at: i / (texts.length - 1), text }));
  const corner = kit.vec2(0, HEIGHT);
  const lines = (Object.keys(RUNNERS) as Runner[]).map((runner) => {
    const { name, tone } = RUNNERS[runner];
    const style = { tone, shape: runner };
    const points = laps.map((lap) => placeOf(lap.triangles, lap.milliseconds[runner]));
    return [
      kit.line(points, { ...style, size: 3 }),
      points.map((point) => kit.dot(point, { ...style, size: 4 })),
      points
        .slice(-1)
        .map((end) =>
          kit.label(end, name, { ...style, side: runner === 'raycaster' ? 'nw' : 'ne' }),
        ),
    ];
  });
  return {
    title: 'The time of one pick',
    topLeft: kit.vec2(-1.4, -0.6),
    bottomRight: kit.vec2(WIDTH + 1, HEIGHT + 1.6),
    marks: [
      kit.grid(kit.TOP_LEFT, { width: WIDTH, height: HEIGHT }, kit.vec2(3, 6), {
        tone: 'muted',
        size: 1,
        opacity: 0.2,
      }),
      kit.ruler(corner, kit.vec2(WIDTH, HEIGHT), ticks('1,000', '10,000', '100,000', '1 million'), {
        ...axis,
        side: 's',
      }),
      kit.ruler(corner, kit.TOP_LEFT, ticks('1 µs', '', '100 µs', '', '10 ms', '', '1 s'), {
        ...axis,
        side: 'w',
      }),
      kit.label(kit.vec2(WIDTH / 2, HEIGHT + 1.2), 'triangles', {
        tone: 'muted',
        tick: true,
        side: 'c',
      }),
      kit.line([placeOf(1e3, FRAME_MS), placeOf(1e6, FRAME_MS)], {
        tone: 'wrong',
        shape: 'frame',
        size: 1.5,
        dashed: true,
      }),
      kit.label(placeOf(1e3, FRAME_MS), 'one frame', { tone: 'wrong', shape: 'frame', side: 'ne' }),
      lines,
    ],
  };
}
