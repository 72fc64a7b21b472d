import * as kit from '#kit/figure';
import { vec3 } from '#picker';
import { CORNERS, pointAndCorners } from './corners.ts';

const step = kit.loneModelStep(
  {
    pixel: kit.pixelOn(kit.AT_THE_TABLE, vec3(0.2, 0.6, -0.3)),
    orbit: { azimuth: 62, elevation: 18 },
    worldFromObject: [1, 0, 0, 0, 0, 0.8, -0.4, 0, 0, 0.4, 0.8, 0, -0.2, 0, 0, 1],
  },
  () => kit.panes('triangle', CORNERS),
);

export default {
  ...step,
  draw(frame) {
    const marks = pointAndCorners(frame.state).map((at, i) => [
      kit.dot(at, { tone: 'world' }),
      kit.label(at, ['point', 'a', 'b', 'c'][i] ?? '', { tone: 'world', side: 'nw' }),
    ]);
    return {
      camera: kit.onScreen(frame, marks),
      observer: marks,
      hidesCamera: true,
      focus: [...frame.scene.extent, vec3(0, 2, 0)],
    };
  },
} satisfies kit.Step<kit.PracticeState>;
