import * as kit from '../../figure/index.ts';

export default kit.defineFigure({
  description: "A table of models. Your picker's ray is drawn beside the right one.",
  scene: kit.STILL_LIFE,
  state: {
    ...kit.AT_THE_TABLE,
    size: { width: 800, height: 500 },
    pixel: { x: 520, y: 205 },
    fov: 42,
  },
  usesPageSize: true,
  controls: { fov: kit.FIELD_OF_VIEW, height: kit.CAMERA_HEIGHT, orthographic: kit.ORTHOGRAPHIC },
  steps: { own: { draw: (frame) => kit.wholePick(frame, { observer: kit.eyeHandle(frame) }) } },
});
