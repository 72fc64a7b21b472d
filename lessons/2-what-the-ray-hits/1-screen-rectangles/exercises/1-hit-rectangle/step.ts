import * as kit from '#kit/figure';
import { blockGeometry, TURNED } from '../../block.ts';

export default {
  ...kit.loneModelStep({ worldFromObject: TURNED, pixel: kit.vec2(430, 190) }, () =>
    kit.model('block', blockGeometry(), kit.CLAY.sky, kit.ORIGIN),
  ),
  lead: 'camera',
};
