import * as kit from '#kit/figure';
import { IDENTITY } from '#picker';
import { PANES } from './panes.ts';

export default kit.loneModelStep(
  { pixel: kit.vec2(420, 160), worldFromObject: IDENTITY, orbit: { azimuth: 68, elevation: 22 } },
  () =>
    kit.panes(
      'panes',
      PANES.flatMap(({ a, b, c }) => [a, b, c]),
    ),
);
