import * as kit from '#kit/figure';

export default kit.practiceStep({ orthographic: true, fov: 28, pixel: kit.vec2(480, 170) });
