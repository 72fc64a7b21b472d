import { SphereGeometry } from 'three';
import * as kit from '#kit/figure';

export default kit.practiceStep(
  {
    pixel: kit.vec2(560, 150),
    orbit: { azimuth: 32, elevation: 14 },
    worldFromObject: [1.1, 0, 0.2, 0, 0, 0.5, 0, 0, -0.1, 0, 0.55, 0, 0.7, 0.5, -0.1, 1],
  },
  () => kit.model('egg', new SphereGeometry(1, 48, 32), kit.CLAY.peach, kit.ORIGIN),
);
