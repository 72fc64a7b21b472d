import * as kit from '../../../../../src/figure/index.ts';

export default kit.practiceStep({ orthographic: true, fov: 28, pixel: kit.vec2(480, 170) });
