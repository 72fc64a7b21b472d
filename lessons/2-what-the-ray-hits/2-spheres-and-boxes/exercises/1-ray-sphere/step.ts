import { SphereGeometry } from 'three';
import * as kit from '#kit/figure';

export default kit.loneModelStep(
  {
    pixel: kit.vec2(470, 130),
    worldFromObject: [0.8, 0, 0, 0, 0, 0.8, 0, 0, 0, 0, 0.8, 0, 0.3, 0.8, 0, 1],
  },
  () => kit.model('ball', new SphereGeometry(1, 64, 40), kit.CLAY.sage, kit.ORIGIN),
);
