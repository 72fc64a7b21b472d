import { placingCorners, UNIT_CORNERS } from '../../../../../src/exercise/triangleCases.ts';
import * as kit from '../../../../../src/figure/index.ts';
import { vec3 } from '../../../../../src/picker/vector.ts';

const corners = { a: vec3(-1.1, 0.1, 0.4), b: vec3(1.6, 0.2, 0), c: vec3(0.3, 1.6, -0.5) };

export default kit.loneModelStep(
  { pixel: kit.vec2(470, 170), worldFromObject: placingCorners(corners) },
  () => kit.panes('triangle', UNIT_CORNERS),
);
