import { placingCorners, UNIT_CORNERS } from '#kit/exercise';
import * as kit from '#kit/figure';
import { vec3 } from '#picker';

const corners = { a: vec3(-1.1, 0.1, 0.4), b: vec3(1.6, 0.2, 0), c: vec3(0.3, 1.6, -0.5) };

export default kit.loneModelStep(
  { pixel: kit.vec2(470, 170), worldFromObject: placingCorners(corners) },
  () => kit.panes('triangle', UNIT_CORNERS),
);
