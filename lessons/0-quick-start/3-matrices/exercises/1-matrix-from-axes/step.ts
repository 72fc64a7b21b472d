import * as kit from '#kit/figure';

export default {
  ...kit.practiceStep(),
  draw(frame) {
    const names = { x: 'xAxis', y: 'yAxis', z: 'zAxis' };
    const axes = kit.axes('object', frame.state.worldFromObject, { length: 2.6, names });
    return {
      camera: kit.onScreen(frame, axes),
      observer: axes,
      hidesCamera: true,
      focus: frame.scene.extent,
    };
  },
} satisfies kit.Step<kit.PracticeState>;
