import * as kit from '#kit/figure';
import { intersectByAreas, vec3, type Vec3 } from '#picker';
import {
  AT_THE_BALL,
  drawLeaks,
  drawOneLeak,
  FACETED_BALL,
  leaksOf,
  leaksReadout,
  oneLeakReadout,
} from './leaks.ts';
import { measuresOf, neighboursArea, refusedOf, samplesOf, sheetHit, slidOf } from './measures.ts';
import { pieceAsWeight, pieces, planeDiagram, pointInPlane, toleranceBand } from './pieces.ts';
import { alongTheRay, areasOnSheet, piecesOnSheet, slideToSheet } from './sheet.ts';

const state = {
  ...kit.AT_THE_TRIANGLE,
  pixel: kit.vec2(440, 230),
  test: 'areas' as kit.TestName,
  hasTolerance: false,
  /** An area, where `hasTolerance` allows a fraction of the whole. */
  fixedTolerance: 1.5,
  facesSheet: false,
  isSwapped: false,
};
type Frame = kit.Frame<typeof state>;

const NEIGHBOUR = vec3(3.5, 3.5, 0);

/** White, so that the pieces drawn on it keep their own colours. */
const PLAIN_TRIANGLE: kit.Scene = {
  ...kit.ONE_TRIANGLE,
  build: () => [
    kit.panes('triangle', [state.a, state.b, state.c], 'white'),
    ...kit.ONE_TRIANGLE.build().slice(1),
  ],
};

const TWO_TRIANGLES: kit.Scene = {
  ...kit.ONE_TRIANGLE,
  build: () => [
    ...kit.ONE_TRIANGLE.build(),
    kit.panes('neighbour', [state.b, NEIGHBOUR, state.c], kit.CLAY.sage),
  ],
};

const rounded = (value: number): string => kit.formatNumber(value, 2);
const signsOf = (areas: readonly number[]): string =>
  areas.map((area) => (area === 0 ? '0' : area < 0 ? '−' : '+')).join(' ');

function inThePlane(frame: Frame, marks: kit.Marks<Vec3>): kit.Drawing {
  const all = [marks, kit.cornerHandles(frame.state)];
  return {
    camera: kit.onScreen(frame, kit.withoutLabels(all)),
    diagram: planeDiagram(all),
  };
}

export default kit.defineFigure({
  description:
    'A point cuts a triangle into three coloured pieces. Later, red dots mark rays that slip through the edges of a ball, and triangles slide along the ray to a flat sheet.',
  scene: kit.ONE_TRIANGLE,
  state,
  arrange: kit.placeCorners,
  triangleTest: ({ test }) => kit.TRIANGLE_TESTS[test],
  controls: {
    test: kit.TRIANGLE_TEST,
    hasTolerance: { kind: 'toggle', label: 'Allow a billionth of the whole' },
    fixedTolerance: { kind: 'slider', label: 'Tolerance, as an area', min: 0, max: 2, step: 0.05 },
    isSwapped: { kind: 'toggle', label: 'Swap b and c' },
    facesSheet: { kind: 'toggle', label: 'Look straight at the sheet' },
  },

  values(frame) {
    const { a, b, c } = frame.state;
    const measures = measuresOf(frame);
    const ours = intersectByAreas(frame.trace.worldRay, a, b, c);
    const theirs = frame.reference.hit;
    return {
      ...measures,
      shares: measures.signed.map((area) => area / measures.whole),
      samples: { count: samplesOf(frame).length, refused: refusedOf(frame) },
      leaks: { rays: kit.formatCount(leaksOf(frame).rays), count: leaksOf(frame).leaks.length },
      slid: slidOf(frame),
      sheetAreas: areasOnSheet(slidOf(frame)),
      neighboursArea: neighboursArea(frame),
      sheetHit: sheetHit(frame),
      weights: kit.compare(
        ours && kit.vec2(ours.u, ours.v),
        theirs?.meshIndex === 0 ? kit.vec2(theirs.u, theirs.v) : null,
      ),
    };
  },

  steps: {
    pieces: {
      readout: (frame) => ({ 'The point p': kit.formatVector(pointInPlane(frame), 2) }),
      scene: PLAIN_TRIANGLE,
      draw(frame) {
        const marks = [
          pieces(frame.state, pointInPlane(frame), (name) => name),
          kit.cornerHandles(frame.state),
        ];
        return {
          camera: kit.onScreen(frame, marks),
          focus: frame.scene.extent,
          observer: [kit.worldRay(frame), marks],
        };
      },
    },
    sum: {
      readout: (frame) => ({
        'Sum of the pieces': rounded(measuresOf(frame).sum),
        'The whole': rounded(measuresOf(frame).whole),
      }),
      scene: PLAIN_TRIANGLE,
      draw: (frame) =>
        inThePlane(
          frame,
          pieces(
            frame.state,
            pointInPlane(frame),
            (name, area) => `${name} = ${kit.formatNumber(Math.abs(area), 2)}`,
          ),
        ),
    },
    fragile: {
      readout: (frame) => ({
        'Points inside': String(samplesOf(frame).length),
        Refused: frame.state.revealed ? String(refusedOf(frame)) : '?',
      }),
      set: { a: vec3(-1.625, 0.375, 0), b: vec3(3.875, -0.125, 0), c: vec3(0.625, 4.125, 0) },
      draw(frame) {
        const dots = samplesOf(frame).map(({ point, isAccepted }) => {
          const verdict = isAccepted
            ? ({ tone: 'world', shape: 'accepted' } as const)
            : ({ tone: 'wrong', shape: 'refused' } as const);
          return kit.dot(point, {
            ...(frame.state.revealed ? verdict : { tone: 'muted' }),
            size: frame.state.revealed && !isAccepted ? 3.5 : 2,
          });
        });
        return { ...inThePlane(frame, dots), camera: kit.pixelLabel(frame) };
      },
    },
    band: {
      scene: PLAIN_TRIANGLE,
      set: {
        a: vec3(-0.5, 0, 0),
        b: vec3(2.5, 0, 0),
        c: vec3(0.25, 2.5, 0),
        pixel: kit.vec2(500, 335),
      },
      readout(frame) {
        const { sum, whole } = measuresOf(frame);

        return {
          'Sum − whole': rounded(sum - whole),
          'p is': sum - whole <= frame.state.fixedTolerance ? 'accepted' : 'refused',
        };
      },
      draw: (frame) =>
        inThePlane(frame, [
          toleranceBand(frame.state, frame.state.fixedTolerance),
          kit.dot(pointInPlane(frame), { tone: 'ink' }),
          kit.label(pointInPlane(frame), 'p', { tone: 'ink', side: 'e' }),
        ]),
    },
    signed: {
      readout(frame) {
        const { signed } = measuresOf(frame);
        return {
          'The three signs': signsOf(signed),
          'p is': Math.min(...signed) < 0 ? 'outside' : 'inside',
        };
      },
      scene: PLAIN_TRIANGLE,
      set: { pixel: kit.vec2(480, 345) },
      draw: (frame) =>
        inThePlane(
          frame,
          pieces(
            frame.state,
            pointInPlane(frame),
            (name, area) => `${name} = ${kit.formatNumber(area, 2)}`,
            true,
          ),
        ),
    },
    weights: {
      scene: PLAIN_TRIANGLE,
      set: { pixel: kit.vec2(480, 240) },
      draw: (frame) => inThePlane(frame, pieceAsWeight(frame.state, pointInPlane(frame))),
    },
    leaks: {
      scene: FACETED_BALL,
      lead: 'camera',
      set: AT_THE_BALL,
      draw: drawLeaks,
      readout: leaksReadout,
    },
    rounding: { scene: FACETED_BALL, set: AT_THE_BALL, draw: drawOneLeak, readout: oneLeakReadout },
    watertight: {
      readout(frame) {
        const { b, c } = slidOf(frame);
        return {
          'b′': kit.formatVector(kit.vec2(b.x, b.y), 2),
          'c′': kit.formatVector(kit.vec2(c.x, c.y), 2),
        };
      },
      scene: TWO_TRIANGLES,
      set: { test: 'watertight', orbit: { azimuth: 50, elevation: 16 } },
      draw: (frame) => ({
        camera: kit.pixelLabel(frame),
        ...(frame.state.facesSheet
          ? { diagram: alongTheRay(frame, NEIGHBOUR) }
          : slideToSheet(frame, NEIGHBOUR)),
      }),
    },
    edge: {
      scene: TWO_TRIANGLES,
      set: { test: 'watertight' },
      readout: (frame) => ({
        'Our area': rounded(areasOnSheet(slidOf(frame))[0]),
        'The neighbour’s': frame.state.revealed ? rounded(neighboursArea(frame)) : '?',
      }),
      draw: (frame) => ({
        camera: kit.pixelLabel(frame),
        diagram: alongTheRay(frame, NEIGHBOUR, frame.state.revealed),
      }),
    },
    signs: {
      set: { test: 'watertight' },
      readout: (frame) => ({
        'The three signs': signsOf(areasOnSheet(slidOf(frame))),
        'The ray': sheetHit(frame) ? 'hits' : 'misses',
      }),
      draw: (frame) => ({ camera: kit.pixelLabel(frame), diagram: piecesOnSheet(slidOf(frame)) }),
    },
    distance: {
      set: {
        test: 'watertight',
        a: vec3(-1, 0, 1.5),
        b: vec3(3, 0, -1.5),
        orbit: { azimuth: 48, elevation: 20 },
      },
      readout(frame): Record<string, string> {
        const hit = sheetHit(frame);
        return hit
          ? { u: rounded(hit.u), v: rounded(hit.v), t: rounded(hit.t) }
          : { 'The ray': 'misses' };
      },
      draw: (frame) => ({ camera: kit.pixelLabel(frame), ...slideToSheet(frame) }),
    },
    sealed: {
      readout: leaksReadout,
      scene: FACETED_BALL,
      lead: 'camera',
      set: { ...AT_THE_BALL, test: 'watertight' },
      draw: drawLeaks,
    },
  },
});
