import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import {
  add,
  approachSegment,
  dot,
  flattenAlong,
  pointAt,
  scale,
  stepsAlong,
  subtract,
  vec3,
  type Vec3,
} from '#picker';
import { SEGMENT } from '../scenes/thin.ts';
import * as shapes from '../shapes.ts';
import { STRAIGHT_AHEAD, type Frame, type StepWithValues } from '../state.ts';

const segmentOf = kit.perFrame(({ state: { a, b }, trace: { worldRay } }: Frame) => {
  const [edge, toOrigin] = [subtract(b, a), subtract(worldRay.origin, a)];
  const flatEdge = flattenAlong(worldRay.direction, edge);
  return {
    edge,
    flatEdge,
    toOrigin,
    numerator: dot(toOrigin, flatEdge),
    denominator: dot(flatEdge, flatEdge),
    unclamped: stepsAlong(flatEdge, toOrigin),
    towardsOrigin: stepsAlong(edge, toOrigin),
    ...approachSegment(worldRay, a, b),
  };
});

/** The segment as it looks along the ray: its shadow, on a sheet that stands square to the ray. */
function shadow(frame: Frame): kit.Marks<Vec3> {
  const { a, b } = frame.state;
  const { worldRay } = frame.trace;
  const { point } = segmentOf(frame);
  const centre = pointAt(worldRay, shapes.RAY_LENGTH);
  const across = (worldPoint: Vec3): Vec3 =>
    flattenAlong(worldRay.direction, subtract(worldPoint, worldRay.origin));
  const cast = (worldPoint: Vec3): Vec3 => add(centre, across(worldPoint));

  // The sheet is just large enough for the shadow and the ray.
  const { right, up } = shapes.axesAcross(worldRay);
  const reach = (axis: Vec3): Vec3 =>
    scale(axis, 0.3 + Math.max(0, dot(across(a), axis), dot(across(b), axis)));
  const sheet = kit.NDC_CORNERS.map(({ x, y }) =>
    add(centre, add(reach(scale(right, x)), reach(scale(up, y)))),
  );

  const style = { tone: 'first', shape: 'shadow' } as const;
  return [
    kit.area(sheet, { ...style, opacity: 0.1 }),
    kit.outline(sheet, { ...style, size: 1, opacity: 0.5 }),
    [a, point, b].map((from) =>
      kit.line([from, cast(from)], { ...style, size: 1.25, dashed: true, opacity: 0.6 }),
    ),
    kit.arrow(cast(a), cast(b), { ...style, size: 3 }),
    kit.line([centre, cast(point)], { tone: 'ink', shape: 'gap', size: 2 }),
    kit.label(kit.blend(cast(a), cast(b), 0.7), 'e′', { ...style, side: 'se' }),
  ];
}

/** The ray and its gap to the segment, over a step's own marks for the observer. */
function passing(
  frame: Frame,
  outside: kit.Marks<Vec3>,
  rayLength = shapes.RAY_LENGTH,
): kit.Drawing {
  const { a, b, eye } = frame.state;
  const { worldRay } = frame.trace;
  const nearest = segmentOf(frame);
  const style = { tone: 'ink', shape: 'nearest' } as const;
  const both = [
    shapes.segmentMarks(a, b),
    shapes.gapLine(worldRay, nearest),
    kit.dot(nearest.point, style),
    kit.label(nearest.point, `p: s = ${kit.formatNumber(nearest.s, 2)}`, {
      ...style,
      side: 'se',
    }),
  ];
  return {
    focus: [...shapes.alongTheRay(eye, 0.2), vec3(1.9, 2.4, -2.4), vec3(1.9, 0, -2.4)],
    camera: kit.onScreen(frame, both),
    observer: [
      outside,
      shapes.passingRay(worldRay, rayLength),
      both,
      shapes.gapLabels(worldRay, nearest),
      kit.label(eye, 'o', { tone: 'world', shape: 'ray', side: 's' }),
      shapes.airHandle('The end a', a, (to) => ({ a: to })),
      shapes.airHandle('The end b', b, (to) => ({ b: to })),
    ],
  };
}

function readout(frame: Frame): Record<string, string> {
  const { s, t, gap } = segmentOf(frame);
  return {
    'Segment’s s': kit.formatNumber(s, 2),
    'Ray’s t': kit.formatNumber(t, 2),
    'Gap k': kit.formatNumber(gap, 2),
  };
}

export const NEAR_A_LINE: StepWithValues = {
  scene: SEGMENT,
  set: { ...STRAIGHT_AHEAD, orbit: { azimuth: 52, elevation: 14 } },
  readout,
  values: (frame) => ({ segment: segmentOf(frame) }),
  draw: (frame) => passing(frame, shadow(frame)),
};

export const CLAMP: StepWithValues = {
  scene: SEGMENT,
  set: { ...NEAR_A_LINE.set, a: vec3(0.4, 1.2, 0.5), b: vec3(1, 0.6, -1) },
  readout,

  draw(frame) {
    const { a } = frame.state;
    const { edge, unclamped, point } = segmentOf(frame);
    const overshoot = add(a, scale(edge, unclamped));
    const wrong = { tone: 'wrong', shape: 'unclamped' } as const;
    return passing(
      frame,
      (unclamped < 0 || unclamped > 1) && [
        kit.line([point, overshoot], { ...wrong, size: 2, dashed: true }),
        kit.ring(overshoot, { ...wrong, size: 6 }),
        kit.label(overshoot, `s = ${kit.formatNumber(unclamped, 2)}`, { ...wrong, side: 'sw' }),
      ],
    );
  },
};

/** What the shadow and the clamp give, with a t that may be negative. */
function firstAnswerOf(frame: Frame): { readonly point: Vec3; readonly t: number } {
  const { origin, direction } = frame.trace.worldRay;
  const { edge, unclamped } = segmentOf(frame);
  const point = add(frame.state.a, scale(edge, MathUtils.clamp(unclamped, 0, 1)));
  return { point, t: stepsAlong(direction, subtract(point, origin)) };
}

export const BEHIND_ORIGIN: StepWithValues = {
  scene: SEGMENT,
  // The camera stands over the table, so that the ends can be dragged to either side of it.
  set: {
    ...STRAIGHT_AHEAD,
    eye: vec3(0, 1, 0.5),
    target: vec3(0, 0, -1.9),
    fov: 60,
    a: vec3(-0.3, 2.4, 2.4),
    b: vec3(1.6, 1, -1.6),
    orbit: { azimuth: 75, elevation: 24 },
  },
  readout: (frame) => ({
    'First t': kit.formatNumber(firstAnswerOf(frame).t, 2),
    'Final t': kit.formatNumber(segmentOf(frame).t, 2),
    'Gap k': kit.formatNumber(segmentOf(frame).gap, 2),
  }),

  draw(frame) {
    const { worldRay } = frame.trace;
    const { point, t } = firstAnswerOf(frame);
    const behind = pointAt(worldRay, t);
    const wrong = { tone: 'wrong', shape: 'behind' } as const;
    const firstAnswer = t < 0 && [
      kit.line([worldRay.origin, behind, point], { tone: 'muted', size: 1.5, dashed: true }),
      kit.line([worldRay.origin, point], { ...wrong, size: 2, dashed: true }),
      kit.ring(point, { ...wrong, size: 6 }),
      kit.label(point, 'first answer', { ...wrong, side: 'ne' }),
      kit.label(behind, `t = ${kit.formatNumber(t, 2)}`, { ...wrong, side: 'sw' }),
    ];
    return {
      ...passing(frame, firstAnswer, 2.6),
      hidesCamera: true,
      focus: kit.boxCorners(vec3(-0.3, 0, -1.9), vec3(1.2, 2.4, 2.5)),
    };
  },
};
