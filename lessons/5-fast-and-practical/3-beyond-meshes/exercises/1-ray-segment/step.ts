import * as kit from '#kit/figure';
import { approachSegment, IDENTITY, pointAt, vec3 } from '#picker';
import { LONG_TABLE } from '../../scenes/thin.ts';
import { airHandle, gapLabels, gapLine, passingRay, segmentMarks } from '../../shapes.ts';
import { segmentIn } from './given.ts';

const step: kit.Step<kit.PracticeState> = {
  scene: LONG_TABLE,
  set: kit.practiceStep({
    eye: vec3(0, 2.6, 3.8),
    target: vec3(0.3, 1, 0),
    fov: 48,
    pixel: kit.vec2(500, 270),
    orbit: { azimuth: 34, elevation: 16 },
    worldFromObject: IDENTITY,
  }).set,

  readout({ trace, state }) {
    const { a, b } = segmentIn(state);
    const { s, t, gap } = approachSegment(trace.worldRay, a, b);
    return {
      'Segment’s s': kit.formatNumber(s),
      'Ray’s t': kit.formatNumber(t),
      'Gap k': kit.formatNumber(gap),
    };
  },

  draw(frame) {
    const { worldRay, hit } = frame.trace;
    const { a, b } = segmentIn(frame.state);
    const nearest = approachSegment(worldRay, a, b);
    const both = [
      segmentMarks(a, b),
      gapLine(worldRay, nearest),
      kit.dot(nearest.point, { tone: 'ink', size: 7 }),
    ];
    return {
      focus: [
        ...kit.boxCorners(vec3(-1.5, 0, -1.8), vec3(1.8, 2.1, 1.5)),
        pointAt(worldRay, -0.7),
        a,
        b,
      ],
      camera: kit.onScreen(frame, both),
      observer: [
        passingRay(worldRay, Math.max(nearest.t + 1, hit?.t ?? kit.missLength(frame))),
        both,
        gapLabels(worldRay, nearest),
        airHandle('The end a', a, (to) => ({ given: { a: to, b } })),
        airHandle('The end b', b, (to) => ({ given: { a, b: to } })),
      ],
    };
  },
};

export default step;
