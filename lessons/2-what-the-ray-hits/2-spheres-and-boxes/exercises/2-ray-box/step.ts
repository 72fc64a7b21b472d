import { BoxGeometry } from 'three';
import * as kit from '#kit/figure';

export default kit.loneModelStep(
  {
    pixel: kit.vec2(470, 170),
    worldFromObject: [1.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1.25, 0, 0.4, 0.5, 0, 1],
  },
  () => kit.model('box', new BoxGeometry(), kit.CLAY.sand, kit.ORIGIN),
);
