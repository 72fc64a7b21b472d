import * as kit from '#kit/figure';
import { IDENTITY } from '#picker';
import { SHARDS } from './shards.ts';

export default kit.loneModelStep(
  {
    pixel: kit.vec2(474, 215),
    worldFromObject: IDENTITY,
    eye: { x: -1.2, y: 1.2, z: 4.6 },
    orbit: { azimuth: 58, elevation: 34 },
  },
  () =>
    kit.panes(
      'shards',
      SHARDS.flatMap(({ a, b, c }) => [a, b, c]),
    ),
);
