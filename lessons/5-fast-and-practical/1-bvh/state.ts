import * as kit from '#kit/figure';
import { vec3 } from '#picker';
import type { RuleName } from './stillLifeTree.ts';

export const VIEW = {
  ...kit.AT_THE_TABLE,
  eye: vec3(-1.6, 2.3, 6.2),
  target: vec3(0, 0.3, 0.7),
  fov: 28,
};
export const STATE = {
  ...VIEW,
  pixel: kit.pixelOn(VIEW, vec3(-0.44, 0.72, 1.5)),
  orbit: { azimuth: 62, elevation: 22 },
  cuts: 3,
  /** How much of the walk is shown, in visits. A short walk may end before that. */
  visits: 7,
  /** The direction of the parallel rays, in degrees from +x towards +z. */
  bearing: 10,
  crystalsLeft: 4,
  rule: 'half' as RuleName,
  /** The x and z of the crystal whose vertices move. */
  crystalFromAbove: kit.vec2(0.75, -1.1),
  refits: false,
};

export type State = typeof STATE;
export type Frame = kit.Frame<State>;
