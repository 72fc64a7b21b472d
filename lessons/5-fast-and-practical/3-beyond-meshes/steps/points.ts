import * as kit from '#kit/figure';
import { approachPoint, subtract, vec3, type Approach, type Vec3 } from '#picker';
import { pointHitsOf } from '../picking.ts';
import { POINTS } from '../scenes/thin.ts';
import * as shapes from '../shapes.ts';
import { STRAIGHT_AHEAD, type Frame, type StepWithValues } from '../state.ts';

/** Well clear of the opening ray. */
const BYSTANDERS: readonly Vec3[] = [
  vec3(-1.4, 0.45, 0.5),
  vec3(1.5, 0.6, 0.6),
  vec3(1.2, 0.7, -0.9),
  vec3(-0.6, 0.3, -0.2),
  vec3(0.7, 0.5, 1.3),
];

/** Every point. Those that the picker returned have a ring. */
export function pointDots(frame: Frame): kit.Marks<Vec3> {
  const style = { tone: 'object', shape: 'points' } as const;
  return [
    frame.state.worldPoints.map((point) => kit.dot(point, { ...style, size: 4.5 })),
    pointHitsOf(frame).map(({ worldPoint }) => kit.ring(worldPoint, { ...style, size: 10 })),
  ];
}

/** The text follows the first point. */
function approachOf({ state, trace }: Frame): Approach {
  return approachPoint(trace.worldRay, state.worldPoints[0] ?? kit.ORIGIN);
}

export const NEAR_A_POINT: StepWithValues = {
  scene: POINTS,
  set: {
    ...STRAIGHT_AHEAD,
    worldPoints: [vec3(0.3, 1.1, 0), ...BYSTANDERS],
    orbit: { azimuth: 48, elevation: 16 },
  },

  values(frame) {
    const approach = approachOf(frame);
    const isHit = pointHitsOf(frame).some(({ index }) => index === 0);
    return {
      approach,
      toPoint: subtract(approach.point, frame.trace.worldRay.origin),
      verdict: isHit ? 'a hit' : 'a miss',
    };
  },

  draw(frame) {
    const { eye, threshold, worldPoints } = frame.state;
    const { worldRay } = frame.trace;
    const approach = approachOf(frame);
    const slice = shapes.circleAcross(worldRay, approach.t, threshold);
    const style = { tone: 'world', shape: 'cylinder' } as const;
    const both = [
      worldPoints.map(shapes.stem),
      kit.area(slice, { ...style, opacity: 0.1 }),
      kit.line(slice, { ...style, size: 2 }),
      shapes.gapLine(worldRay, approach),
      pointDots(frame),
      kit.label(approach.point, 'p', { tone: 'object', shape: 'points', side: 'se' }),
    ];
    return {
      focus: shapes.alongTheRay(eye, 0.7),
      camera: kit.onScreen(frame, both),
      observer: [
        shapes.cylinder(worldRay, threshold),
        shapes.passingRay(worldRay),
        both,
        shapes.gapLabels(worldRay, approach),
        kit.label(eye, 'o', { tone: 'world', shape: 'ray', side: 's' }),
        shapes.airHandle('The point p', approach.point, (p) => ({
          worldPoints: [p, ...worldPoints.slice(1)],
        })),
      ],
    };
  },
};
