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

const POINT = { tone: 'object', shape: 'points', size: 4.5 } as const;

/** Every point. Those that the picker returned have a ring. */
export function pointDots(frame: Frame): kit.Marks<Vec3> {
  return [
    frame.state.worldPoints.map((point) => kit.dot(point, POINT)),
    pointHitsOf(frame).map(({ worldPoint }) => kit.ring(worldPoint, { ...POINT, size: 10 })),
  ];
}

/** The text follows the first point. */
function approachOf({ state, trace }: Frame): Approach {
  return approachPoint(trace.worldRay, state.worldPoints[0] ?? kit.ORIGIN);
}

const verdictOf = (frame: Frame): string =>
  pointHitsOf(frame).some(({ index }) => index === 0) ? 'a hit' : 'a miss';

/** The ray and its gap to p, over a step's own marks for both views, and for the observer alone. */
function passing(frame: Frame, inBoth: kit.Marks<Vec3>, outside: kit.Marks<Vec3>): kit.Drawing {
  const { eye, worldPoints } = frame.state;
  const { worldRay } = frame.trace;
  const approach = approachOf(frame);
  const both = [
    worldPoints.map(shapes.stem),
    inBoth,
    shapes.gapLine(worldRay, approach),
    kit.label(approach.point, 'p', { ...POINT, side: 'se' }),
  ];
  return {
    focus: shapes.alongTheRay(eye, 0.7),
    camera: kit.onScreen(frame, both),
    observer: [
      outside,
      shapes.passingRay(worldRay),
      both,
      shapes.gapLabels(worldRay, approach),
      kit.label(eye, 'o', { tone: 'world', shape: 'ray', side: 's' }),
      shapes.airHandle('The point p', approach.point, (p) => ({
        worldPoints: [p, ...worldPoints.slice(1)],
      })),
    ],
  };
}

const FOLLOWED = vec3(0.3, 1.1, 0);
const FROM_THE_SIDE = { ...STRAIGHT_AHEAD, orbit: { azimuth: 48, elevation: 16 } };

export const NEAR_A_POINT: StepWithValues = {
  scene: POINTS,
  set: { ...FROM_THE_SIDE, worldPoints: [FOLLOWED] },
  readout: (frame) => ({
    'Closest at t': kit.formatNumber(approachOf(frame).t, 2),
    'Gap k': kit.formatNumber(approachOf(frame).gap, 2),
  }),

  values: (frame) => ({
    approach: approachOf(frame),
    toPoint: subtract(approachOf(frame).point, frame.trace.worldRay.origin),
    verdict: verdictOf(frame),
  }),

  draw(frame) {
    const { point } = approachOf(frame);
    const style = { tone: 'first', shape: 'to-point', size: 2, side: 's' } as const;
    return passing(
      frame,
      kit.dot(point, POINT),
      kit.measure(frame.trace.worldRay.origin, point, 'p − o', style),
    );
  },
};

export const THRESHOLD: StepWithValues = {
  scene: POINTS,
  set: { ...FROM_THE_SIDE, worldPoints: [FOLLOWED, ...BYSTANDERS] },

  draw(frame) {
    const { threshold } = frame.state;
    const { worldRay } = frame.trace;
    const slice = shapes.circleAcross(worldRay, approachOf(frame).t, threshold);
    const style = { tone: 'world', shape: 'cylinder' } as const;
    return passing(
      frame,
      [
        kit.area(slice, { ...style, opacity: 0.1 }),
        kit.line(slice, { ...style, size: 2 }),
        pointDots(frame),
      ],
      shapes.cylinder(worldRay, threshold),
    );
  },
};
