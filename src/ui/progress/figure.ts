import * as kit from '#kit/figure';
import explorer from '../explorer/figure.ts';

export default kit.defineFigure({
  ...explorer,
  description: "A table of models. Your picker's ray is drawn beside the right one.",
  steps: { own: { draw: (frame) => kit.wholePick(frame, { observer: kit.eyeHandle(frame) }) } },
});
