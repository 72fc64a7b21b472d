import * as kit from '#kit/figure';
import {
  intersectByAreas,
  signedArea,
  signedAreas,
  toRaySpace,
  unsignedArea,
  vec3,
  type Vec3,
} from '#picker';
import { FACETED_BALL, fireAtEdges, visibleEdges } from './leaks.ts';
import { insideSamples, pieces, planeDiagram, pointInPlane } from './pieces.ts';
import { alongTheRay, slideToSheet } from './sheet.ts';

const state = {
  ...kit.AT_THE_TRIANGLE,
  pixel: kit.vec2(440, 230),
  test: 'areas' as kit.TestName,
  hasTolerance: false,
  facesSheet: false,
};
type Frame = kit.Frame<typeof state>;

const AT_THE_BALL = {
  eye: vec3(-0.7, 1.9, 4.1),
  target: vec3(0, 1, 0),
  fov: 32,
  pixel: kit.vec2(445, 170),
};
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

const samplesOf = kit.perFrame(({ state }: Frame) =>
  insideSamples(state, state.hasTolerance ? 1e-9 : 0),
);

const leaksOf = kit.untilChanged(
  ({ state, models }: Frame) => [state.eye, state.test, models[0]?.name],
  (frame) => {
    const edges = visibleEdges(frame);
    return { edges, ...fireAtEdges(edges, frame.state.eye, kit.TRIANGLE_TESTS[frame.state.test]) };
  },
);

function inThePlane(frame: Frame, marks: kit.Marks<Vec3>): kit.Drawing {
  const all = [marks, kit.cornerHandles(frame.state)];
  return {
    camera: kit.onScreen(frame, kit.withoutLabels(all)),
    diagram: planeDiagram(all),
  };
}

function drawLeaks(frame: Frame): kit.Drawing {
  const { edges, leaks } = leaksOf(frame);
  const marks = [
    kit.segments(
      edges.map(({ ends }) => ends),
      { tone: 'ink', shape: 'edges', size: 1, opacity: 0.5 },
    ),
    leaks.map((leak) => kit.dot(leak, { tone: 'wrong', shape: 'leaks', size: 2.5 })),
  ];
  const count = kit.label(
    kit.vec2(0.72 * frame.state.size.width, 0.5 * frame.state.size.height),
    `${String(leaks.length)} leaks`,
    { tone: leaks.length > 0 ? 'wrong' : 'world', shape: 'leaks', side: 'e' },
  );
  return kit.wholePick(frame, {
    camera: [kit.onScreen(frame, marks), count],
    observer: kit.eyeHandle(frame),
  });
}

export default kit.defineFigure({
  description:
    'A point cuts a triangle into three coloured pieces. Later, red dots mark rays that slip through the edges of a ball.',
  scene: kit.ONE_TRIANGLE,
  state,
  arrange: kit.placeCorners,
  triangleTest: ({ test }) => kit.TRIANGLE_TESTS[test],
  controls: {
    test: kit.TRIANGLE_TEST,
    hasTolerance: { kind: 'toggle', label: 'Allow a billionth of the whole' },
    facesSheet: { kind: 'toggle', label: 'Look straight at the sheet' },
  },

  values(frame) {
    const { a, b, c } = frame.state;
    const { worldRay } = frame.trace;
    const signed = signedAreas(pointInPlane(frame), a, b, c);
    const unsigned = signed.map(Math.abs);
    const whole = unsignedArea(a, b, c);
    const samples = samplesOf(frame);
    const ours = intersectByAreas(worldRay, a, b, c);
    const theirs = frame.reference.hit;
    const [rayB, rayC] = [toRaySpace(b, worldRay), toRaySpace(c, worldRay)];
    return {
      signed,
      unsigned,
      whole,
      sum: unsigned.reduce((total, area) => total + area),
      shares: signed.map((area) => area / whole),
      samples: {
        count: samples.length,
        refused: samples.filter(({ isAccepted }) => !isAccepted).length,
      },
      leaks: { rays: kit.formatCount(leaksOf(frame).rays), count: leaksOf(frame).leaks.length },
      edge: { ours: signedArea(rayB, rayC), neighbours: signedArea(rayC, rayB) },
      weights: kit.compare(
        ours && kit.vec2(ours.u, ours.v),
        theirs?.meshIndex === 0 ? kit.vec2(theirs.u, theirs.v) : null,
      ),
    };
  },

  steps: {
    pieces: {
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
    signed: {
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
    leaks: { scene: FACETED_BALL, lead: 'camera', set: AT_THE_BALL, draw: drawLeaks },
    watertight: {
      scene: TWO_TRIANGLES,
      set: { test: 'watertight', orbit: { azimuth: 50, elevation: 16 } },
      draw: (frame) => ({
        camera: kit.pixelLabel(frame),
        ...(frame.state.facesSheet
          ? { diagram: alongTheRay(frame, NEIGHBOUR) }
          : slideToSheet(frame, NEIGHBOUR)),
      }),
    },
    sealed: {
      scene: FACETED_BALL,
      lead: 'camera',
      set: { ...AT_THE_BALL, test: 'watertight' },
      draw: drawLeaks,
    },
  },
});
