import * as kit from '../../../../../src/figure/index.ts';
import { IDENTITY } from '../../../../../src/picker/matrix.ts';
import { PANES } from './panes.ts';

export default kit.loneModelStep(
  { pixel: kit.vec2(420, 160), worldFromObject: IDENTITY, orbit: { azimuth: 68, elevation: 22 } },
  () =>
    kit.panes(
      'panes',
      PANES.flatMap(({ a, b, c }) => [a, b, c]),
    ),
);
