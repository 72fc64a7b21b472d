import * as kit from '#kit/figure';
import {
  add,
  IDENTITY,
  length,
  pointAt,
  scale,
  transformDirection,
  transformPoint,
  transformRay,
  vec3,
  type Vec3,
} from '#picker';
import { beadsReadout, drawBeads } from './beads.ts';
import { drawRig, drawStale, rigReadout, staleReadout } from './staleMatrix.ts';

const state = {
  ...kit.AT_THE_TABLE,
  eye: vec3(1.5, 1.9, 3.7),
  pixel: kit.vec2(505, 150),
  orbit: { azimuth: 68, elevation: 26 },
  /** How far to its right the camera stood when its matrix was last updated. */
  oldOffset: -1.1,
  normalised: false,
};
type Frame = kit.Frame<typeof state>;

const AXIS_NAMES = { x: 'right', y: 'up', z: 'back' };

function withEyeHandle(frame: Frame, extra: kit.Marks<Vec3> = null, focus?: Vec3[]): kit.Drawing {
  return kit.wholePick(frame, { focus, observer: [kit.eyeHandle(frame, 'eye'), extra] });
}

/** The view direction in world space, not yet normalised. */
function turnedDirection({ camera, trace }: Frame): Vec3 {
  return transformDirection(camera.worldFromView, trace.viewRay.direction);
}

const brief = (vector: Vec3): string => kit.formatVector(vector, 2);

function directionReadout(frame: Frame): Record<string, string> {
  return {
    'View d': brief(frame.trace.viewRay.direction),
    'World d': brief(turnedDirection(frame)),
  };
}

/** The direction as three moves, one along each of the camera's axes. */
function threeMoves(frame: Frame): kit.Drawing {
  const { x, y } = frame.trace.viewRay.direction;
  const stops = [kit.ORIGIN, vec3(0, 0, -1), vec3(x, 0, -1), vec3(x, y, -1)].map((stop) =>
    kit.fromView(frame, stop),
  );
  const [eye = kit.ORIGIN, ahead = eye, across = eye, tip = eye] = stops;
  const style = { tone: 'view', size: 2.5 } as const;
  const times = (amount: number, axis: string): string =>
    `${kit.formatNumber(amount, 2)} × ${axis}`;
  const marks = [
    kit.measure(eye, tip, 'direction', { tone: 'world', shape: 'ray', size: 3.5, side: 's' }),
    kit.measure(eye, ahead, times(-1, 'back'), { ...style, shape: 'view-z', side: 'n' }),
    kit.measure(ahead, across, times(x, 'right'), { ...style, shape: 'view-x', side: 'n' }),
    kit.measure(across, tip, times(y, 'up'), { ...style, shape: 'view-y', side: 'e' }),
  ];
  return { ...kit.closeUp(frame, marks), camera: kit.pixelLabel(frame) };
}

export default kit.defineFigure({
  description:
    'A camera that can be dragged around a table. Its own three axes carry the view ray into the world.',
  scene: kit.STILL_LIFE,
  state,
  controls: {
    height: kit.CAMERA_HEIGHT,
    normalised: { kind: 'toggle', label: 'Normalise the direction' },
    oldOffset: { kind: 'slider', label: 'How far right it was', min: -1.5, max: 1.5, step: 0.1 },
  },

  values(frame) {
    const { camera, trace, reference } = frame;
    const turned = turnedDirection(frame);
    const axis = (x: number, y: number, z: number): Vec3 =>
      transformDirection(camera.worldFromView, vec3(x, y, z));
    return {
      right: axis(1, 0, 0),
      up: axis(0, 1, 0),
      back: axis(0, 0, 1),
      turned,
      turnedLength: length(turned),
      origins: kit.compare(trace.worldRay.origin, reference.worldRay.origin),
      directions: kit.compare(trace.worldRay.direction, reference.worldRay.direction),
    };
  },

  steps: {
    walk: { draw: (frame) => withEyeHandle(frame), readout: directionReadout },
    columns: {
      readout: ({ camera, state }) => ({
        Back: brief(transformDirection(camera.worldFromView, vec3(0, 0, 1))),
        Eye: brief(state.eye),
      }),
      draw: (frame) => ({
        camera: kit.pixelLabel(frame),
        focus: [
          ...frame.scene.extent,
          ...[vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)].map((tip) => kit.fromView(frame, tip)),
        ],
        observer: [
          kit.axes('world', IDENTITY, { length: 1.6 }),
          kit.line([kit.ORIGIN, frame.state.eye], {
            tone: 'muted',
            shape: 'eye',
            dashed: true,
            size: 1.5,
          }),
          kit.axes('view', frame.camera.worldFromView, { names: AXIS_NAMES }),
          kit.withoutLabels(kit.eyeHandle(frame)),
          kit.label(frame.state.eye, `eye ${kit.formatVector(frame.state.eye, 1)}`, {
            tone: 'world',
            shape: 'eye',
            side: 's',
          }),
        ],
      }),
    },
    turn: {
      set: { pixel: kit.vec2(690, 345), orbit: { azimuth: 56, elevation: 36 } },
      draw: threeMoves,
      readout: directionReadout,
    },
    directions: {
      readout(frame) {
        const { camera, trace, state } = frame;
        const asPoint = transformPoint(camera.worldFromView, trace.viewRay.direction);
        return {
          'w = 0': brief(turnedDirection(frame)),
          ...(state.revealed && { 'w = 1': brief(asPoint) }),
        };
      },
      draw(frame) {
        const { worldRay, viewRay } = frame.trace;
        const direction = transformPoint(frame.camera.worldFromView, viewRay.direction);
        const style = { tone: 'wrong', shape: 'wrong' } as const;
        const astray = add(worldRay.origin, scale(direction, 0.5));
        const marks = frame.state.revealed && [
          kit.dot(kit.ORIGIN, { tone: 'ink', shape: 'as-point', size: 4 }),
          kit.label(kit.ORIGIN, "world's origin", { tone: 'ink', shape: 'as-point', side: 's' }),
          kit.measure(kit.ORIGIN, direction, 'a position', {
            tone: 'ink',
            shape: 'as-point',
            size: 2,
            side: 's',
          }),
          kit.arrow(worldRay.origin, astray, { ...style, size: 3 }),
          kit.label(astray, 'w = 1', { ...style, side: 'n' }),
        ];
        const arrow = kit.measure(worldRay.origin, direction, 'direction d', {
          tone: 'view',
          size: 3.5,
          side: 's',
        });
        return withEyeHandle(
          frame,
          [arrow, marks],
          [...frame.scene.extent, astray, worldRay.origin],
        );
      },
    },
    inverse: {
      readout: ({ camera, state }) => ({
        'C ends in': kit.formatVector(state.eye, 1),
        'V ends in': kit.formatVector(transformPoint(camera.viewFromWorld, kit.ORIGIN), 1),
      }),
      set: {
        eye: vec3(1.9, 1.4, 2.9),
        pixel: kit.vec2(470, 170),
        orbit: { azimuth: 100, elevation: 24 },
      },
      draw(frame) {
        const { viewFromWorld, worldFromView } = frame.camera;
        const ray = transformRay(viewFromWorld, frame.trace.viewRay);
        const tip = add(ray.origin, ray.direction);
        const style = { tone: 'wrong', shape: 'wrong' } as const;
        const marks = [
          kit.dot(ray.origin, style),
          kit.arrow(ray.origin, tip, { ...style, size: 3 }),
          kit.label(ray.origin, 'with V', { ...style, side: 'n' }),
        ];
        return withEyeHandle(frame, marks, [
          ...frame.scene.extent,
          tip,
          transformPoint(worldFromView, vec3(0, 0.4, 0.4)),
        ]);
      },
    },
    normalise: {
      scene: kit.WALL,
      set: {
        ...kit.RUNNING_EXAMPLE,
        pixel: kit.vec2(170, 120),
        orbit: { azimuth: -38, elevation: 22 },
      },
      draw: drawBeads,
      readout: beadsReadout,
    },
    example: {
      readout: ({ trace: { hit } }) => ({
        'Distance t': kit.formatNumber(hit?.t ?? NaN, 2),
        Hit: hit ? brief(hit.worldPoint) : kit.NO_VALUE,
      }),
      scene: kit.WALL,
      set: kit.RUNNING_EXAMPLE,
      draw: (frame) => ({
        camera: kit.pixelLabel(frame),
        observer: [
          kit.frustum(frame),
          kit.worldRay(
            frame,
            frame.trace.hit ? `t = ${kit.formatNumber(frame.trace.hit.t, 2)}` : undefined,
          ),
          kit.hitCoordinates(frame),
          kit.label(frame.state.eye, `eye ${kit.formatVector(frame.state.eye)}`, {
            tone: 'world',
            shape: 'eye',
            side: 's',
          }),
        ],
      }),
    },
    raycaster: {
      set: { pixel: kit.vec2(160, 95), orbit: { azimuth: -8, elevation: 30 } },
      draw(frame) {
        const theirRay = frame.reference.worldRay;
        // It runs on past the hit, or our ray would cover all of it.
        const tip = pointAt(theirRay, (frame.trace.hit?.t ?? kit.missLength(frame)) + 2);
        const style = { tone: 'ink', shape: 'theirs' } as const;
        return withEyeHandle(
          frame,
          [
            kit.line([theirRay.origin, tip], { ...style, dashed: true, size: 1.5 }),
            kit.label(tip, 'Raycaster’s ray', { ...style, side: 'n' }),
          ],
          [...frame.scene.extent, kit.fromView(frame, vec3(0, 0, 0.6)), vec3(-3.2, 0.7, -1.1)],
        );
      },
    },
    stale: {
      set: { oldOffset: -1.4, orbit: { azimuth: 78, elevation: 42 } },
      draw: drawStale,
      readout: staleReadout,
    },
    parent: {
      set: { oldOffset: -1.4, orbit: { azimuth: 52, elevation: 28 } },
      draw: drawRig,
      readout: rigReadout,
    },
  },
});
