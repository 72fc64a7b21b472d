import * as kit from '#kit/figure';
import { formatNumber, formatVector } from '#kit/figure';
import { entry, normalize, subtract, vec3 } from '#picker';
import { resized } from '#shared/resize.ts';
import { atDepthOne, fieldOfView, lopsidedFrustum, parallelRays, shortcutOf } from './shortcut.ts';
import { halfHeightAtDepthOne, sideView } from './sideView.ts';
import {
  alongTheRay,
  backToOrigin,
  namedPoint,
  NDC_DEPTH_A,
  NDC_DEPTH_B,
  twoPoints,
  undivided,
  unprojected,
} from './unprojection.ts';

const state = { ...kit.AT_THE_TABLE, pixel: kit.vec2(510, 135), far: 7, ndcDepth: 0.25 };

const FROM_THE_SIDE = { azimuth: 66, elevation: 20 };
const OVER_THE_SHOULDER = { azimuth: 40, elevation: 6 };
// A near plane at depth 1 would hold the undivided point, and seem to be why it is stuck.
const PAST_DEPTH_ONE = { orbit: FROM_THE_SIDE, near: 1.7 };

const directionOf = ({ trace }: kit.Frame): string => formatVector(trace.viewRay.direction, 2);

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
    const { state, trace, reference } = frame;
    const shortcut = shortcutOf(frame);
    return {
      halfAngle: state.fov / 2,
      halfHeight: halfHeightAtDepthOne(state),
      aspect: state.size.width / state.size.height,
      shortcut,
      raw: undivided(frame, state.ndcDepth),
      unprojected: unprojected(frame, state.ndcDepth),
      betweenPoints: subtract(unprojected(frame, NDC_DEPTH_B), unprojected(frame, NDC_DEPTH_A)),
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
      readout: (frame) => ({
        NDC: formatVector(frame.trace.ndc, 2),
        Direction: directionOf(frame),
      }),
    },
    height: {
      set: { fov: 50, target: vec3(0, -0.1, 0), pixel: kit.vec2(470, 105) },
      draw: (frame) => ({
        camera: [kit.ndcAxes(frame), kit.ndcLabel(frame)],
        diagram: sideView(frame),
      }),
      readout: ({ state, trace }) => ({
        'NDC y': formatNumber(trace.ndc.y),
        h: formatNumber(halfHeightAtDepthOne(state)),
        'View y': formatNumber(trace.viewRay.direction.y),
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
      draw: atDepthOne,
      readout: (frame) => ({
        Aspect: formatNumber(frame.state.size.width / frame.state.size.height, 2),
        Direction: directionOf(frame),
      }),
    },
    shortcut: {
      scene: kit.WALL,
      set: kit.RUNNING_EXAMPLE,
      readout: (frame) => ({
        'Focal terms': formatVector(
          kit.vec2(entry(frame.camera.projection, 0, 0), entry(frame.camera.projection, 1, 1)),
        ),
        Direction: directionOf(frame),
      }),
      draw(frame) {
        const point = kit.pointerOnPicture(frame);
        const style = { tone: 'view', shape: 'view-ray' } as const;
        return kit.wholePick(frame, {
          camera: kit.ndcLabel(frame),
          observer: [
            kit.arrow(frame.state.eye, point, { ...style, size: 3.5 }),
            kit.label(point, directionOf(frame), { ...style, side: 'se' }),
          ],
        });
      },
    },
    'other-cameras': {
      set: { orthographic: true, fov: 28, orbit: FROM_THE_SIDE, pixel: kit.vec2(470, 165) },
      draw: parallelRays,
      readout: (frame) => ({
        Origin: formatVector(frame.trace.viewRay.origin, 2),
        Direction: directionOf(frame),
      }),
    },
    'off-centre': {
      set: { lensShift: 0.25, orbit: { azimuth: 14, elevation: 50 }, pixel: kit.vec2(310, 150) },
      draw: lopsidedFrustum,
      readout: (frame) => ({
        'True x': formatNumber(frame.trace.viewRay.direction.x),
        'The shortcut’s x': formatNumber(shortcutOf(frame).x),
      }),
    },
    inverse: {
      set: PAST_DEPTH_ONE,
      draw: (frame) => alongTheRay(frame, frame.state.ndcDepth, null),
      readout(frame) {
        const { z, w } = undivided(frame, frame.state.ndcDepth);
        return { 'The result’s z': formatNumber(z, 2), 'Its w': formatNumber(w) };
      },
    },
    unproject: {
      set: { ...PAST_DEPTH_ONE, orbit: { azimuth: 54, elevation: 22 } },
      draw(frame) {
        const { ndcDepth } = frame.state;
        const point = namedPoint(frame, ndcDepth, `NDC z = ${formatNumber(ndcDepth, 2)}`);
        return alongTheRay(frame, ndcDepth, point);
      },
      readout: (frame) => ({
        'Near plane': formatNumber(frame.state.near),
        Depth: formatNumber(-unprojected(frame, frame.state.ndcDepth).z, 2),
        'Far plane': formatNumber(frame.state.far),
      }),
    },
    'two-points': {
      set: { orbit: FROM_THE_SIDE, near: 0.7, lensShift: 0.12, pixel: kit.vec2(410, 135) },
      draw: twoPoints,
      readout: (frame) => ({
        a: formatVector(unprojected(frame, NDC_DEPTH_A), 2),
        b: formatVector(unprojected(frame, NDC_DEPTH_B), 2),
      }),
    },
    'any-camera': {
      set: { orbit: { azimuth: 40, elevation: 22 }, near: 0.7 },
      draw: backToOrigin,
    },
  },
});
