import * as kit from '#kit/figure';
import { formatNumber, formatVector, vec2 } from '#kit/figure';
import { ndcToScreen, screenToNdc, type Vec2 } from '#picker';
import { resized } from '#shared/resize.ts';
import {
  cellUnder,
  centreMarks,
  coarseDiagram,
  ndcByOneLess,
  oneLessMarks,
} from './coarseCanvas.ts';
import { acrossDiagram, downDiagram, squareDiagram, viewportDiagram } from './diagrams.ts';

const SQUARE = { width: 500, height: 500 };
const COARSE = { size: { width: 16, height: 8 }, pixel: vec2(10.8, 3.8) };

/** The pixel at which three.js would draw Raycaster's hit. */
function drawnAgain({ state, reference: { hit }, threeCamera }: kit.Frame): Vec2 | null {
  return hit && ndcToScreen(kit.projectWithThree(hit.worldPoint, threeCamera), state.size);
}

function fractions({ state: { pixel, size } }: kit.Frame): Record<string, string> {
  return {
    'Fraction across': formatNumber(pixel.x / size.width),
    'Fraction down': formatNumber(pixel.y / size.height),
  };
}

const ndcReadout = ({ trace }: kit.Frame): Record<string, string> => ({
  NDC: formatVector(trace.ndc),
});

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

  values(frame) {
    const { state } = frame;
    const theirPixel = drawnAgain(frame);
    return {
      example: screenToNdc(vec2(375, 125), SQUARE),
      lastColumn: screenToNdc(vec2(499, 0), SQUARE),
      cell: cellUnder(state),
      roundTrip: kit.compare(theirPixel && state.pixel, theirPixel),
    };
  },

  steps: {
    size: {
      lead: 'camera',
      draw: (frame) => kit.wholePick(frame, { camera: kit.pixelMeasures(frame) }),
      readout: fractions,
    },
    square: {
      draw: (frame) => ({
        camera: [kit.ndcAxes(frame), kit.pixelLabel(frame)],
        diagram: squareDiagram(frame),
      }),
      readout: ndcReadout,
    },
    viewport: {
      draw: (frame) => ({ camera: kit.pixelLabel(frame), diagram: viewportDiagram(frame) }),
      readout: (frame) => ({
        NDC: formatVector(frame.trace.ndc),
        'Goes to pixel': formatVector(frame.trace.pixel, 1),
      }),
    },
    across: {
      draw: (frame) => ({ camera: kit.pixelMeasures(frame), diagram: acrossDiagram(frame) }),
      readout: ({ state: { pixel, size }, trace }) => ({
        Fraction: formatNumber(pixel.x / size.width),
        Doubled: formatNumber((2 * pixel.x) / size.width),
        'NDC x': formatNumber(trace.ndc.x),
      }),
    },
    flip: {
      draw(frame) {
        const { pixel, size, revealed } = frame.state;
        const mirrored =
          revealed && kit.wrongPixel(frame, vec2(pixel.x, size.height - pixel.y), 'no flip').camera;
        return { camera: [kit.pixelLabel(frame), mirrored], diagram: downDiagram(frame, mirrored) };
      },
      readout: ({ trace: { ndc } }) => ({
        'Before the flip': formatNumber(-ndc.y),
        'NDC y': formatNumber(ndc.y),
      }),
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
      readout: ndcReadout,
    },
    'round-trip': {
      lead: 'camera',
      set: { pixel: vec2(300, 265) },
      draw(frame) {
        const pixel = drawnAgain(frame);
        const style = { tone: 'ink', shape: 'drawn-again', side: 'sw' } as const;
        return kit.wholePick(frame, {
          camera: [
            kit.pixelLabel(frame),
            pixel && [
              kit.outline(kit.arc(pixel, 22, 0, 2 * Math.PI), { ...style, size: 2 }),
              kit.label(vec2(pixel.x - 14, pixel.y + 14), 'the hit, drawn again', style),
            ],
          ],
        });
      },
    },
    edges: {
      set: COARSE,
      draw: (frame) => ({
        camera: [kit.ndcAxes(frame), kit.ndcLabel(frame)],
        diagram: coarseDiagram(frame.state, oneLessMarks(frame.state)),
      }),
      readout: ({ state, trace }) => ({
        'NDC x, using 16': formatNumber(trace.ndc.x),
        'Using 15': formatNumber(ndcByOneLess(state).x),
      }),
    },
    centres: {
      set: COARSE,
      draw: (frame) => ({
        camera: [kit.ndcAxes(frame), kit.ndcLabel(frame)],
        diagram: coarseDiagram(frame.state, centreMarks(frame.state)),
      }),
      readout: ({ state, trace }) => ({
        'Pointer’s NDC': formatVector(trace.ndc, 2),
        'Centre’s': formatVector(cellUnder(state).centreNdc, 2),
      }),
    },
  },
});
