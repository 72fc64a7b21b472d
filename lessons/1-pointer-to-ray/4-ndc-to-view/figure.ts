import * as kit from '#kit/figure';
import {
  divideByW,
  invert,
  ndcToViewDirection,
  normalize,
  scale,
  transform,
  vec3,
  viewToWorldRay,
  type Vec3,
  type Vec4,
} from '#picker';
import { resized } from '#shared/resize.ts';
import { halfHeightAtDepthOne, sideView } from './sideView.ts';

const state = { ...kit.AT_THE_TABLE, pixel: kit.vec2(510, 135), far: 7, ndcDepth: 0.25 };
type Frame = kit.Frame<typeof state>;

const FROM_THE_SIDE = { azimuth: 66, elevation: 20 };
const BOX_DEPTH = 2.8;
const OVER_THE_SHOULDER = { azimuth: 40, elevation: 6 };

/** The pointer at one NDC depth, through the inverse projection, before the divide. */
function undivided({ camera, trace: { ndc } }: Frame, ndcDepth: number): Vec4 {
  return transform(invert(camera.projection), { ...ndc, z: ndcDepth, w: 1 });
}

function wrongDirection(frame: Frame, direction: Vec3, text: string): kit.BothViews {
  const worldRay = viewToWorldRay({ origin: kit.ORIGIN, direction }, frame.camera.worldFromView);
  return kit.wrongRay(frame, worldRay, text);
}

/** A close look at the picture, standing at depth 1. */
function atDepthOne(frame: Frame, mistake: Vec3): kit.Drawing {
  const { direction } = frame.trace.viewRay;
  const at = (x: number, y: number): Vec3 => kit.fromView(frame, vec3(x, y, -1));
  const point = at(direction.x, direction.y);
  const corner = ndcToViewDirection(kit.vec2(1, 1), frame.camera.projection);
  const side = { tone: 'view', size: 2 } as const;
  const wrong = { tone: 'wrong', shape: 'wrong' } as const;
  const marks = [
    kit.line([frame.state.eye, at(0, 0)], { tone: 'muted', size: 1.5, dashed: true }),
    kit.arrow(frame.state.eye, point, { tone: 'view', shape: 'view-ray', size: 3.5 }),
    kit.label(point, kit.formatVector(direction, 2), {
      tone: 'view',
      shape: 'view-ray',
      side: 'e',
    }),
    kit.measure(at(0, 0), at(direction.x, 0), 'x', { ...side, shape: 'x', side: 'n' }),
    kit.measure(at(direction.x, 0), point, 'y', { ...side, shape: 'y', side: 'e' }),
    kit.measure(at(0, 0.7 * corner.y), at(corner.x, 0.7 * corner.y), 'aspect × h', {
      tone: 'ink',
      shape: 'half-width',
      size: 1.75,
      side: 'n',
    }),
    kit.ring(at(mistake.x, mistake.y), wrong),
    kit.label(at(mistake.x, mistake.y), 'no aspect', { ...wrong, side: 's' }),
  ];
  return {
    ...kit.closeUp(frame, marks, { tone: 'ndc', shape: 'plane' }),
    camera: [kit.ndcLabel(frame), wrongDirection(frame, mistake, 'no aspect').camera],
  };
}

/** The angle at the eye, between the middles of the frustum's top and bottom. */
function fieldOfView(frame: Frame): kit.Marks<Vec3> {
  const { eye, fov } = frame.state;
  const half = Math.atan(halfHeightAtDepthOne(frame.state));
  const arc = kit
    .arc(kit.vec2(0, 0), 2.2, half, -half)
    .map(({ x, y }) => kit.fromView(frame, vec3(0, y, -x)));
  const style = { tone: 'ink', shape: 'angle', size: 1.75 } as const;
  return [
    kit.area([eye, ...arc], { ...style, opacity: 0.08 }),
    kit.outline([eye, ...arc], style),
    kit.label(arc[0] ?? eye, `${kit.formatNumber(fov, 0)}°`, { ...style, side: 'n' }),
  ];
}

function unprojected(
  frame: Frame,
  ndcDepth: number,
  name: string,
  side: kit.Compass,
): kit.Marks<Vec3> {
  const point = kit.fromView(frame, divideByW(undivided(frame, ndcDepth)));
  const style = { tone: 'view', shape: 'unprojected' } as const;
  return [kit.dot(point, { ...style, size: 6.5 }), kit.label(point, name, { ...style, side })];
}

export default kit.defineFigure({
  description:
    'The picture stands in front of the camera. An arrow from the eye to the pointer on it is the view ray.',
  scene: kit.STILL_LIFE,
  state,
  controls: {
    fov: kit.FIELD_OF_VIEW,
    aspect: {
      kind: 'slider',
      label: 'Aspect',
      min: 1,
      max: 2.5,
      step: 0.05,
      read: ({ size }) => size.width / size.height,
      write: (aspect, state) =>
        resized(state, { ...state.size, width: Math.round(Number(aspect) * state.size.height) }),
    },
    orthographic: kit.ORTHOGRAPHIC,
    lensShift: { kind: 'slider', label: 'Off centre', min: -0.3, max: 0.3, step: 0.01 },
    ndcDepth: { kind: 'slider', label: 'NDC z', min: -1, max: 1, step: 0.05 },
  },

  values(frame) {
    const { state, trace, camera, reference } = frame;
    const raw = undivided(frame, state.ndcDepth);
    const shortcut = ndcToViewDirection(trace.ndc, camera.projection);
    return {
      halfAngle: state.fov / 2,
      halfHeight: halfHeightAtDepthOne(state),
      aspect: state.size.width / state.size.height,
      shortcut,
      raw,
      unprojected: divideByW(raw),
      shortcuts: kit.compare(normalize(shortcut), reference.viewRay.direction),
      directions: kit.compare(normalize(trace.viewRay.direction), reference.viewRay.direction),
      origins: kit.compare(trace.viewRay.origin, reference.viewRay.origin),
    };
  },

  steps: {
    lens: {
      set: { orbit: FROM_THE_SIDE },
      draw: (frame) =>
        kit.wholePick(frame, { camera: kit.ndcLabel(frame), observer: fieldOfView(frame) }),
    },
    height: {
      set: { fov: 50, target: vec3(0, -0.1, 0), pixel: kit.vec2(470, 105) },
      draw: (frame) => ({
        camera: [kit.ndcAxes(frame), kit.ndcLabel(frame)],
        diagram: sideView(frame),
      }),
    },
    width: {
      // A pointer far from the centre leaves room between the arrows.
      set: {
        fov: 50,
        target: vec3(-0.8, 1.05, 0),
        orbit: OVER_THE_SHOULDER,
        pixel: kit.vec2(720, 335),
      },
      draw(frame) {
        const { direction } = frame.trace.viewRay;
        return atDepthOne(frame, {
          ...direction,
          x: frame.trace.ndc.x * halfHeightAtDepthOne(frame.state),
        });
      },
    },
    shortcut: {
      scene: kit.WALL,
      set: kit.RUNNING_EXAMPLE,
      draw(frame) {
        const point = kit.pointerOnPicture(frame);
        const style = { tone: 'view', shape: 'view-ray' } as const;
        return kit.wholePick(frame, {
          camera: kit.ndcLabel(frame),
          observer: [
            kit.arrow(frame.state.eye, point, { ...style, size: 3.5 }),
            kit.label(point, kit.formatVector(frame.trace.viewRay.direction, 2), {
              ...style,
              side: 'se',
            }),
          ],
        });
      },
    },
    'other-cameras': {
      set: { orthographic: true, fov: 28, orbit: FROM_THE_SIDE, pixel: kit.vec2(470, 165) },
      draw(frame) {
        const { projection } = frame.camera;
        const { revealed, lensShift } = frame.state;
        const shortcut = ndcToViewDirection(frame.trace.ndc, projection);
        const wrong =
          revealed || lensShift !== 0 ? wrongDirection(frame, shortcut, 'shortcut') : null;
        // Cut short before the table, which would hide its far end.
        const box = kit.closedFrustum(
          { ...frame, state: { ...frame.state, far: BOX_DEPTH } },
          { tone: 'view', shape: 'frustum', size: 1.5 },
        );
        const neighbours = [-0.8, -0.4, 0, 0.4, 0.8].map((y) => {
          const ndc = kit.vec2(frame.trace.ndc.x, y);
          const ends = [0, BOX_DEPTH].map((depth) => kit.atDepth(frame, ndc, depth));
          const fanned = kit.fromView(frame, scale(ndcToViewDirection(ndc, projection), 1.6));
          const thin = { size: 1.25, opacity: 0.55 };
          return [
            kit.line(ends, { ...thin, tone: 'world', shape: 'ray' }),
            wrong &&
              kit.line([frame.state.eye, fanned], { ...thin, tone: 'wrong', shape: 'wrong' }),
          ];
        });
        return kit.wholePick(frame, {
          camera: [kit.ndcLabel(frame), wrong?.camera ?? null],
          observer: [box, neighbours, wrong?.observer ?? null],
        });
      },
    },
    unproject: {
      // A near plane at depth 1 would hold the undivided point, and seem to be why it is stuck.
      set: { orbit: FROM_THE_SIDE, near: 1.7 },
      draw(frame) {
        const { ndcDepth, near, far } = frame.state;
        const stuck = kit.fromView(frame, undivided(frame, ndcDepth));
        const wrong = { tone: 'wrong', shape: 'wrong' } as const;
        const farEnd = kit.atDepth(frame, frame.trace.ndc, far);
        const nearCorner = kit.atDepth(frame, kit.vec2(1, -1), near);
        return {
          camera: kit.ndcLabel(frame),
          focus: [...frame.scene.extent, farEnd, kit.fromView(frame, vec3(0, 0.4, 0.4))],
          observer: [
            kit.frustum(frame),
            kit.label(nearCorner, 'near plane', { tone: 'muted', side: 's' }),
            kit.dot(farEnd, { tone: 'muted', size: 3.5 }),
            kit.label(farEnd, 'far plane', { tone: 'muted', side: 'n' }),
            kit.line([frame.state.eye, farEnd], { tone: 'view', shape: 'view-ray', size: 3 }),
            unprojected(frame, ndcDepth, `NDC z = ${kit.formatNumber(ndcDepth, 2)}`, 'n'),
            kit.ring(stuck, wrong),
            kit.label(stuck, 'no divide', { ...wrong, side: 'sw' }),
          ],
        };
      },
    },
    'any-camera': {
      set: { orbit: FROM_THE_SIDE, near: 0.7, lensShift: 0.12, pixel: kit.vec2(410, 135) },
      draw(frame) {
        const origin = kit.fromView(frame, frame.trace.viewRay.origin);
        const style = { tone: 'view', shape: 'origin' } as const;
        return kit.wholePick(frame, {
          camera: kit.ndcLabel(frame),
          observer: [
            unprojected(frame, 0.25, 'a', 'n'),
            unprojected(frame, 0.75, 'b', 'n'),
            kit.dot(origin, style),
            kit.label(origin, 'origin', { ...style, side: 's' }),
          ],
        });
      },
    },
  },
});
