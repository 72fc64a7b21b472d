import * as kit from '#kit/figure';
import { everyStage } from './everyStage.ts';

export default kit.defineFigure({
  description:
    'A camera looks at a teapot and four other models on a table. ' +
    'A ray leaves the camera through the pointer and stops at the first model it meets.',
  scene: kit.STILL_LIFE,
  state: {
    ...kit.AT_THE_TABLE,
    size: { width: 800, height: 500 },
    pixel: { x: 520, y: 205 },
    fov: 42,
  },
  usesPageSize: true,
  controls: {
    fov: kit.FIELD_OF_VIEW,
    height: kit.CAMERA_HEIGHT,
    orthographic: kit.ORTHOGRAPHIC,
  },
  steps: {
    explore: {
      draw: (frame) => everyStage(frame, [kit.ndcAxes(frame), kit.hitTriangleOnScreen(frame)]),
    },
  },
});
