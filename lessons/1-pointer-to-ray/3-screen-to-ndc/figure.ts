import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import { ndcToScreen, screenToNdc } from '#picker';
import { resized } from '#shared/resize.ts';
import { acrossDiagram, cellUnder, coarseDiagram, downDiagram, squareDiagram } from './diagrams.ts';

const SQUARE = { width: 500, height: 500 };

export default kit.defineFigure({
  description:
    "The camera's picture, measured twice: in pixels from its top left, and in NDC from its centre.",
  scene: kit.STILL_LIFE,
  state: { ...kit.AT_THE_TABLE, pixel: vec2(500, 140) },
  controls: {
    width: {
      kind: 'slider',
      label: 'Canvas width',
      min: 40,
      max: 1600,
      step: 8,
      read: ({ size }) => size.width,
      write: (width, state) => resized(state, { width: Number(width), height: Number(width) / 2 }),
    },
  },

  values({ state, trace: { pixel }, reference, threeCamera }) {
    const theirs = reference.hit && kit.projectWithThree(reference.hit.worldPoint, threeCamera);
    return {
      fraction: pixel.x / state.size.width,
      doubled: (2 * pixel.x) / state.size.width,
      example: screenToNdc(vec2(375, 125), SQUARE),
      lastColumn: screenToNdc(vec2(499, 0), SQUARE),
      cell: cellUnder(state),
      roundTrip: kit.compare(theirs && pixel, theirs && ndcToScreen(theirs, state.size)),
    };
  },

  steps: {
    size: {
      lead: 'camera',
      draw: (frame) => kit.wholePick(frame, { camera: kit.pixelMeasures(frame) }),
    },
    square: {
      draw: (frame) => ({
        camera: [kit.ndcAxes(frame), kit.pixelLabel(frame)],
        diagram: squareDiagram(frame),
      }),
    },
    across: {
      draw: (frame) => ({ camera: kit.pixelMeasures(frame), diagram: acrossDiagram(frame) }),
    },
    flip: {
      draw(frame) {
        const { pixel, size, revealed } = frame.state;
        const mirrored =
          revealed && kit.wrongPixel(frame, vec2(pixel.x, size.height - pixel.y), 'no flip').camera;
        return { camera: [kit.pixelLabel(frame), mirrored], diagram: downDiagram(frame, mirrored) };
      },
    },
    example: {
      set: {
        size: SQUARE,
        pixel: vec2(375, 125),
        eye: { x: -0.4, y: 3, z: 2.9 },
        target: { x: -0.3, y: 0, z: 0.45 },
        fov: 48,
      },
      draw: (frame) => ({ camera: kit.pixelMeasures(frame), diagram: squareDiagram(frame) }),
    },
    centres: {
      set: { size: { width: 16, height: 8 }, pixel: vec2(10.8, 3.8) },
      draw: (frame) => ({
        camera: [kit.ndcAxes(frame), kit.ndcLabel(frame)],
        diagram: coarseDiagram(frame),
      }),
    },
  },
});
