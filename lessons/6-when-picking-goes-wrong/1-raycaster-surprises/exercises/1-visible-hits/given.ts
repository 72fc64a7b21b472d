import { worldRayOf, type Situation } from '#kit/exercise';
import { distance, normalize, pointAt, subtract, vec3 } from '#picker';
import type { visibleHits } from './solution.ts';

export type Args = Parameters<typeof visibleHits>;
export type Hit = Args[0][number];
export type Thing = Hit['object'];
export type Camera = Args[1];
export type Plane = Args[2][number];

/** Cards that stand across the ray, nearest first, and what decides whether each is drawn. */
export interface Cards {
  readonly cards: readonly { readonly depth: number; readonly object: Thing }[];
  readonly cameraLayers: number;
  readonly planes: readonly Plane[];
}

export function thing(changes: Partial<Thing> = {}): Thing {
  return { visible: true, layers: 1, parent: null, ...changes };
}

/** One card for each reason to be left out, and two that are drawn. */
export const USUAL: Cards = {
  cards: [
    { depth: 0.6, object: thing() },
    { depth: 1.25, object: thing() },
    { depth: 1.9, object: thing({ parent: thing({ visible: false }) }) },
    { depth: 2.45, object: thing({ layers: 3 }) },
    { depth: 3, object: thing({ layers: 2 }) },
    { depth: 3.55, object: thing() },
  ],
  cameraLayers: 1,
  planes: [{ normal: vec3(0, 0, -1), constant: 2.7 }],
};

/** A loaded case brings cards of its own. */
export function cardsIn(situation: object): Cards {
  return (situation as { readonly given?: Cards | null }).given ?? USUAL;
}

export function argumentsFor(situation: Situation, { cards, cameraLayers, planes }: Cards): Args {
  const { eye, target, near, far } = situation;
  // Each unit of this ray's t is one unit of depth.
  const worldRay = worldRayOf(situation, { isUnit: false });
  const hits = cards.map(({ depth, object }, id) => {
    const point = pointAt(worldRay, depth);
    return { id, distance: distance(eye, point), point, object };
  });
  const forward = normalize(subtract(target, eye));
  return [hits, { eye, forward, near, far, layers: cameraLayers }, [...planes]];
}
