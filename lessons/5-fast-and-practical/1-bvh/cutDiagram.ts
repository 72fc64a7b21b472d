// What each first cut of the crystals would cost.
import * as kit from '#kit/figure';
import {
  boxAroundFaces,
  cutAt,
  sortedAlong,
  surfaceArea,
  type Box,
  type Face,
  type Vec2,
} from '#picker';
import { CRYSTAL_FACES, CRYSTAL_TREE, LEAF_SIZE, LEAVES } from './crystals.ts';
import { besidePlan, footprint } from './plan.ts';

interface Side {
  readonly box: Box;
  readonly area: number;
  readonly count: number;
}

export interface Cut {
  readonly left: Side;
  readonly right: Side;
  readonly parentArea: number;
  /** The triangle tests to expect of a ray that enters the parent. */
  readonly cost: number;
}

export const PARENT = { tone: 'muted', shape: 'parent', size: 1.25 } as const;
export const LEFT = { tone: 'object', shape: 'left', size: 2.25 } as const;
export const RIGHT = { tone: 'first', shape: 'right', size: 2.25 } as const;

function sideOf(faces: readonly Face[]): Side {
  const box = boxAroundFaces(faces);
  return { box, area: surfaceArea(box), count: faces.length };
}

/** Along z, with that many crystals in the left child. */
export function cutAfter(crystals: number): Cut {
  const groups = cutAt(sortedAlong(CRYSTAL_FACES, 'z'), LEAF_SIZE * crystals);
  const [left, right] = [sideOf(groups[0]), sideOf(groups[1])];
  const parentArea = surfaceArea(CRYSTAL_TREE.box);
  return {
    left,
    right,
    parentArea,
    cost: (left.area * left.count + right.area * right.count) / parentArea,
  };
}

const FLOOR = 1.9;
const HEIGHT_OF_A_TEST = 0.072;

export function cutDiagram(chosen: number): kit.Diagram {
  const tick = { tone: 'muted', tick: true, side: 'c' } as const;
  const bars = LEAVES.slice(1).map((_, i) => {
    const { left, right, parentArea, cost } = cutAfter(i + 1);
    const x = 2.7 + 0.78 * i;
    const isChosen = i + 1 === chosen;
    const piece = (from: number, to: number, style: kit.Style): kit.Marks<Vec2> => {
      const size = { width: 0.56, height: HEIGHT_OF_A_TEST * (to - from) };
      const corners = kit.rectangle(kit.vec2(x - 0.28, FLOOR - HEIGHT_OF_A_TEST * to), size);
      return kit.area(corners, { ...style, opacity: isChosen ? 0.9 : 0.25 });
    };
    const tone = isChosen ? 'ink' : 'muted';
    return [
      piece(0, (left.area * left.count) / parentArea, LEFT),
      piece(cost - (right.area * right.count) / parentArea, cost, RIGHT),
      kit.label(kit.vec2(x, FLOOR - HEIGHT_OF_A_TEST * cost - 0.3), cost.toFixed(0), {
        ...tick,
        tone,
      }),
      kit.label(kit.vec2(x, FLOOR + 0.33), String(i + 1), { ...tick, tone }),
    ];
  });
  const { left, right } = cutAfter(chosen);
  return besidePlan('The cost of each cut', [
    footprint(CRYSTAL_TREE.box, PARENT, 0.12),
    footprint(left.box, LEFT),
    footprint(right.box, RIGHT),
    kit.label(kit.vec2(-1.65, (left.box.min.z + left.box.max.z) / 2), 'L', {
      ...LEFT,
      tick: true,
      side: 'c',
    }),
    kit.label(kit.vec2(-1.65, (right.box.min.z + right.box.max.z) / 2), 'R', {
      ...RIGHT,
      tick: true,
      side: 'c',
    }),
    bars,
    kit.line([kit.vec2(2.2, FLOOR), kit.vec2(7.9, FLOOR)], { tone: 'muted', size: 1.25 }),
    kit.label(kit.vec2(5, FLOOR + 1.2), 'crystals in L', tick),
  ]);
}
