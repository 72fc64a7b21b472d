import * as kit from '#kit/figure';
import * as land from '#kit/terrain';
import { vec3 } from '#picker';
import { searchesOf } from './searches.ts';
import { unit } from './unit.ts';

export const COARSE = new land.Landscape(() => land.island(17));
export const ISLAND = new land.Landscape(land.island, () => [unit()]);

export const state = {
  ...land.OVER_THE_ISLAND,
  eye: vec3(2.4, 2.2, 4.3),
  pixel: kit.vec2(385, 125),
  orbit: { azimuth: -42, elevation: 32 },
  steps: 5,
  /** The level whose boxes are shown: on the fine map, and on the coarse one. */
  level: 4,
  coarseLevel: 2,
  brush: 'raise' as land.Brush,
  /** In shares of the map's sides, so that it stays on any map. Null while it is off the board. */
  unitAt: null as { x: number; y: number } | null,
};
export type Frame = kit.Frame<typeof state>;
export type Step = kit.Step<typeof state>;

export const searches = kit.perFrame((frame: Frame) =>
  searchesOf(frame.scene === ISLAND ? ISLAND : COARSE, frame.trace.worldRay),
);
