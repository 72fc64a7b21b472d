import * as kit from '#kit/figure';
import {
  add,
  IDENTITY,
  length,
  scale,
  transformDirection,
  transformPoint,
  transformRay,
  vec3,
  type Vec3,
} from '#picker';

const state = {
  ...kit.AT_THE_TABLE,
  eye: vec3(1.5, 1.9, 3.7),
  pixel: kit.vec2(505, 150),
  orbit: { azimuth: 68, elevation: 26 },
  /** How far to its right the camera stood when its matrix was last updated. */
  oldOffset: -1.1,
};
type Frame = kit.Frame<typeof state>;

const AXIS_NAMES = { x: 'right', y: 'up', z: 'back' };

function worldAxes(): kit.Marks<Vec3> {
  return kit.axes('world', IDENTITY, { length: 1.6 });
}

function withMistake(
  frame: Frame,
  wrong: kit.BothViews | null,
  extra: kit.Marks<Vec3>,
  focus?: Vec3[],
): kit.Drawing {
  return kit.wholePick(frame, {
    focus,
    camera: [kit.pixelLabel(frame), wrong?.camera ?? null],
    observer: [kit.eyeHandle(frame, 'eye'), wrong?.observer ?? null, extra],
  });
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
    oldOffset: { kind: 'slider', label: 'How far right it was', min: -1.5, max: 1.5, step: 0.1 },
  },

  values({ camera, trace, reference }) {
    const turned = transformDirection(camera.worldFromView, trace.viewRay.direction);
    const axis = (x: number, y: number, z: number): Vec3 =>
      transformDirection(camera.worldFromView, vec3(x, y, z));
    return {
      right: axis(1, 0, 0),
      up: axis(0, 1, 0),
      back: axis(0, 0, 1),
      worldOriginInView: transformPoint(camera.viewFromWorld, kit.ORIGIN),
      turned,
      turnedLength: length(turned),
      origins: kit.compare(trace.worldRay.origin, reference.worldRay.origin),
      directions: kit.compare(trace.worldRay.direction, reference.worldRay.direction),
    };
  },

  steps: {
    walk: { draw: (frame) => withMistake(frame, null, null) },
    columns: {
      draw: (frame) => ({
        camera: kit.pixelLabel(frame),
        focus: [
          ...frame.scene.extent,
          ...[vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)].map((tip) => kit.fromView(frame, tip)),
        ],
        observer: [
          worldAxes(),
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
    },
    directions: {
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
        return withMistake(
          frame,
          null,
          [arrow, marks],
          [...frame.scene.extent, astray, worldRay.origin],
        );
      },
    },
    inverse: {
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
        return withMistake(frame, null, marks, [
          ...frame.scene.extent,
          tip,
          transformPoint(worldFromView, vec3(0, 0.4, 0.4)),
        ]);
      },
    },
    example: {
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
      set: { orbit: { azimuth: 78, elevation: 42 } },
      draw(frame) {
        const { worldRay } = frame.trace;
        const origin = kit.fromView(frame, vec3(frame.state.oldOffset, 0, 0));
        const wrong = kit.wrongRay(frame, { ...worldRay, origin }, 'old matrix');
        const style = { tone: 'wrong', shape: 'wrong' } as const;
        return withMistake(
          frame,
          wrong,
          [kit.dot(origin, style), kit.label(origin, 'where it was', { ...style, side: 'n' })],
          [...frame.scene.extent, origin, kit.fromView(frame, vec3(0, 0.3, 0.5))],
        );
      },
    },
  },
});
