// When several explanations fit one click, finds the next thing to try.
import { multiply } from '../picker/matrix.ts';
import { normalizeRay, pointAt } from '../picker/ray.ts';
import { length, vec3, type Vec2, type Vec3 } from '../picker/vector.ts';
import { placed } from '../exercise/situation.ts';
import { tNearest, type Evidence } from './evidence.ts';
import type { Explanation } from './examine.ts';
import {
  hittingRay,
  movedTo,
  pixelAtNdc,
  STAGES,
  work,
  type Click,
  type Stage,
  type Worked,
} from './work.ts';

function withCameraMoved(click: Click): Click {
  const move = placed(vec3(1.3, 0.7, 0.4), vec3(0.2, 0.5, 0), vec3(1, 1, 1));
  return {
    ...click,
    worldFromView: multiply(move, click.worldFromView),
    staleWorldFromView: multiply(move, click.staleWorldFromView),
  };
}

const hasParent = (click: Click): boolean => (click.localEye ?? click.parentFromView) !== null;

/** Each is something that a person can do to their own program. */
const CHANGES = {
  none: (click: Click): Click => click,
  scroll: (click: Click): Click => {
    const { top, scroll } = click.layout;
    return {
      ...click,
      layout: { ...click.layout, top: top - 73, scroll: { x: scroll.x, y: scroll.y + 73 } },
    };
  },
  zoom: (click: Click): Click => ({
    ...click,
    buffer: click.buffer && { width: 1.5 * click.buffer.width, height: 1.5 * click.buffer.height },
    layout: { ...click.layout, pixelRatio: 1.5 * click.layout.pixelRatio },
  }),
  resize: (click: Click): Click => {
    const { layout, viewport, projection, rebuiltProjection, buffer } = click;
    const narrower = placed(vec3(0, 0, 0), vec3(0, 0, 0), vec3(1.3, 1, 1));
    return {
      ...click,
      buffer: buffer && { ...buffer, width: buffer.width / 1.3 },
      layout: { ...layout, size: { ...layout.size, width: layout.size.width / 1.3 } },
      viewport: { ...viewport, x: viewport.x / 1.3, width: viewport.width / 1.3 },
      projection: multiply(narrower, projection),
      rebuiltProjection: rebuiltProjection && multiply(narrower, rebuiltProjection),
    };
  },
  camera: (click: Click): Click => (hasParent(click) ? click : withCameraMoved(click)),
  // The camera keeps its place within the parent.
  parent: (click: Click): Click => (hasParent(click) ? withCameraMoved(click) : click),
};
export type Change = keyof typeof CHANGES;

export interface Advice {
  /** Null if no click is of any use. `groups` is how many different answers it can give. */
  readonly click: { readonly change: Change; readonly pixel: Vec2; readonly groups: number } | null;
  /** If some would still be alike: the first stage at which they differ, to be printed. */
  readonly stage: Stage | null;
}

/** Towards the corners, and on no line of symmetry. */
const PROBES: readonly Vec2[] = [
  { x: 0.8, y: 0.6 },
  { x: -0.8, y: -0.6 },
  { x: 0.7, y: -0.8 },
  { x: -0.7, y: 0.8 },
];

const parts = ({ x, y, z }: Vec3): number[] => [x, y, z];

/** As much of a working as this kind of evidence can show. */
function seenOf(
  click: Click,
  worked: Worked,
  { ndc, origin, direction, point, distance }: Evidence,
): number[] {
  const line = (ray: Worked['worldRay']): number[] =>
    parts(pointAt(ray, tNearest(ray, vec3(0, 0, 0))));
  const ray = hittingRay(click, worked);
  return [
    ndc ? [worked.ndc.x, worked.ndc.y] : [],
    origin ? line(worked.worldRay) : [],
    direction ? parts(normalizeRay(worked.worldRay).direction) : [],
    point ? [...line(ray), ...parts(normalizeRay(ray).direction)] : [],
    distance ? [length(ray.direction), ...parts(ray.origin)] : [],
  ].flat();
}

const isAlike = (first: readonly number[], second: readonly number[]): boolean =>
  first.every(
    (value, i) => Object.is(value, second[i]) || Math.abs(value - (second[i] ?? NaN)) < 1e-4,
  );

function groupsAmong(outcomes: readonly number[][]): number {
  return outcomes.filter(
    (outcome, i) => !outcomes.slice(0, i).some((other) => isAlike(outcome, other)),
  ).length;
}

/** The explanation with no mistakes in it stands for a right program. */
export function tellApart(
  click: Click,
  evidence: Evidence,
  explanations: readonly Explanation[],
): Advice {
  let best: Advice['click'] = null;
  for (const change of Object.keys(CHANGES) as Change[]) {
    const changed = CHANGES[change](click);
    for (const ndc of PROBES) {
      const pixel = pixelAtNdc(changed, ndc);
      const probe = movedTo(changed, pixel);
      const groups = groupsAmong(
        explanations.map((swaps) => seenOf(probe, work(probe, swaps), evidence)),
      );
      if (groups > (best?.groups ?? 1)) best = { change, pixel, groups };
    }
    // Another click is the least trouble.
    if (best?.change === 'none') break;
  }
  if (best?.groups === explanations.length) return { click: best, stage: null };

  const numbersAt = (stage: Stage, swaps: Explanation): number[] => {
    const value = work(click, swaps)[stage];
    return 'origin' in value
      ? [...parts(value.origin), ...parts(value.direction)]
      : [value.x, value.y];
  };
  const counts = STAGES.map((stage) =>
    groupsAmong(explanations.map((swaps) => numbersAt(stage, swaps))),
  );
  const most = Math.max(...counts);
  return { click: best, stage: most > 1 ? (STAGES[counts.indexOf(most)] ?? null) : null };
}
