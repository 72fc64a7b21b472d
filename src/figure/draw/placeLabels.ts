import type { Size } from '../../picker/screen.ts';
import type { Vec2 } from '../../picker/vector.ts';
import type { Compass } from '../model/marks.ts';

export type Rect = Vec2 & Size;

export interface LabelRequest extends Size {
  readonly anchor: Vec2;
  readonly side: Compass;
  /** Whether it may move away from its side. */
  readonly roams: boolean;
}

export interface Surroundings {
  readonly view: Size;
  /** No label covers these. */
  readonly obstacles: readonly Rect[];
  /** Points along lines. A label covers as few as it can. */
  readonly clutter: readonly Vec2[];
}

const COMPASS: readonly Compass[] = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'];
const GAPS = [7, 17, 34];
const MARGIN = 2;

/** A place for each label, in order, or null where there is no room. No two places overlap. */
export function placeLabels(
  labels: readonly LabelRequest[],
  around: Surroundings,
): (Rect | null)[] {
  const taken = [...around.obstacles];
  return labels.map((label) => {
    let best: Rect | null = null;
    let lowestCost = Infinity;
    for (const { rect, detour } of candidates(label, around.view)) {
      if (detour >= lowestCost || taken.some((other) => overlap(rect, other))) continue;
      const cost = detour + around.clutter.filter((point) => contains(rect, point)).length;
      if (cost < lowestCost) [best, lowestCost] = [rect, cost];
    }
    if (best) taken.push(best);
    return best;
  });
}

function candidates(label: LabelRequest, view: Size): { rect: Rect; detour: number }[] {
  const { anchor, width, height } = label;
  const reach = {
    x: -MARGIN,
    y: -MARGIN,
    width: view.width + 2 * MARGIN,
    height: view.height + 2 * MARGIN,
  };
  if (!contains(reach, anchor) || width > view.width || height > view.height) return [];

  return (label.roams ? GAPS : [3]).flatMap((gap, ringIndex) =>
    (label.roams ? COMPASS : [label.side]).map((side) => {
      const across = Number(side.includes('e')) - Number(side.includes('w'));
      const down = Number(side.includes('s')) - Number(side.includes('n'));
      const step = side.length === 2 ? 0.75 * gap : gap;
      const x = anchor.x + across * step + ((across - 1) * width) / 2;
      const y = anchor.y + down * step + ((down - 1) * height) / 2;
      const rect = {
        x: Math.max(0, Math.min(x, view.width - width)),
        y: Math.max(0, Math.min(y, view.height - height)),
        width,
        height,
      };
      const turn = Math.abs(COMPASS.indexOf(side) - COMPASS.indexOf(label.side));
      return { rect, detour: 0.6 * Math.min(turn, 8 - turn) + 2.5 * ringIndex };
    }),
  );
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function contains(rect: Rect, point: Vec2): boolean {
  return overlap(rect, { ...point, width: 0, height: 0 });
}
