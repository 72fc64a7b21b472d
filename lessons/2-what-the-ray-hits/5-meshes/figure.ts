import { TeapotGeometry } from 'three/addons/geometries/TeapotGeometry.js';
import * as kit from '#kit/figure';
import { pointAt, triangleCount, vec3 } from '#picker';
import { asTable, inListOrder, modelHits, solidFace, TABLE_ROWS, type ListedHit } from './hits.ts';
import {
  aimOf,
  AIMS,
  AT_THE_WALL,
  WALL,
  wallMarks,
  withoutRepeats,
  type Aim,
} from './sharedVertex.ts';
import { drawEveryModel, drawShortenedRay, sceneReadout, testsOf } from './wholeScene.ts';

const state = {
  ...kit.AT_THE_TABLE,
  eye: vec3(4, 1.5, 1.3),
  target: vec3(0, 0.8, 0),
  fov: 30,
  pixel: kit.vec2(480, 210),
  // From behind, so that the ray runs from left to right, as in the other lessons.
  orbit: { azimuth: 164, elevation: 20 },
  picker: 'ours' as 'ours' | 'raycaster',
  wanted: 'all' as 'nearest' | 'all',
  test: 'watertight' as kit.TestName,
  cap: TABLE_ROWS,
};
type Frame = kit.Frame<typeof state>;

/** Coarse, so that single triangles can be seen. */
const WIRE_TEAPOT: kit.Scene = {
  ...kit.STILL_LIFE,
  extent: kit.boxCorners(vec3(-1.9, 0, -0.9), vec3(1.9, 1.6, 0.9)),
  build() {
    const teapot = kit.teapot(kit.ORIGIN, 0.8);
    teapot.geometry = new TeapotGeometry(1, 3).translate(0, 1, 0);
    teapot.material.setValues({ wireframe: true, color: '#c98a6b' });
    teapot.castShadow = teapot.receiveShadow = false;
    return [teapot, kit.table()];
  },
};

const hitsOf = kit.perFrame((frame: Frame) =>
  modelHits(frame, frame.state.picker, frame.state.test),
);
const wantedOf = (frame: Frame): ListedHit[] =>
  frame.state.wanted === 'nearest' ? hitsOf(frame).slice(0, 1) : hitsOf(frame);
const sortedFirst = (frame: Frame): ListedHit[] =>
  hitsOf(frame).slice(0, Math.round(frame.state.cap));

function cappedFirst(frame: Frame): ListedHit[] {
  const collected = inListOrder(hitsOf(frame)).slice(0, Math.round(frame.state.cap));
  return hitsOf(frame).filter((hit) => collected.includes(hit));
}

const facesOf = (hits: readonly ListedHit[]): string =>
  hits.map(({ faceIndex }) => faceIndex).join(', ') || 'none';
const faceAndT = (hit: ListedHit | undefined): string =>
  hit ? `${String(hit.faceIndex)}, t = ${kit.formatNumber(hit.t, 2)}` : 'none';

const repeatsOf = (frame: Frame): Record<'ours' | 'theirs' | 'points', number> => ({
  ours: hitsOf(frame).length,
  theirs: modelHits(frame, 'raycaster', frame.state.test).length,
  points: withoutRepeats(hitsOf(frame)).length,
});

const ALONG_THE_TABLE = {
  ...kit.AT_THE_TABLE,
  eye: vec3(4.6, 0.9, 0.3),
  pixel: kit.vec2(400, 165),
  orbit: { azimuth: -8, elevation: 30 },
};

/** `wrong` hits are those that a mistake would return in place of the right ones. Any other hit gets a ring. */
function drawHits(
  frame: Frame,
  right: readonly ListedHit[],
  wrong: readonly ListedHit[] = [],
): kit.Drawing {
  const { worldRay } = frame.trace;
  const faces = [
    right.map((hit, i) =>
      solidFace(frame, hit, { tone: 'object', shape: 'hits', side: i % 2 === 0 ? 'n' : 's' }),
    ),
    wrong
      .filter((hit) => !right.includes(hit))
      .map((hit) => solidFace(frame, hit, { tone: 'wrong', shape: 'wrong', side: 'n' })),
  ];
  return {
    focus: frame.scene.extent,
    camera: kit.onScreen(frame, kit.withoutLabels(faces)),
    observer: [
      kit.line([worldRay.origin, pointAt(worldRay, 6.3)], {
        tone: 'world',
        shape: 'ray',
        size: 2.5,
      }),
      kit.arrow(pointAt(worldRay, 6), pointAt(worldRay, 6.3), {
        tone: 'world',
        shape: 'ray',
        size: 3,
      }),
      kit.label(pointAt(worldRay, 2.3), 'from the eye', { tone: 'world', shape: 'ray', side: 's' }),
      hitsOf(frame)
        .filter((hit) => !right.includes(hit) && !wrong.includes(hit))
        .map(({ t }) => kit.ring(pointAt(worldRay, t), { tone: 'ink', size: 5 })),
      faces,
    ],
  };
}

export default kit.defineFigure({
  description:
    'A ray passes through a wireframe teapot. The triangles that it hits are solid, and carry their face numbers.',
  scene: WIRE_TEAPOT,
  state,
  triangleTest: ({ test }) => kit.TRIANGLE_TESTS[test],
  controls: {
    picker: {
      kind: 'choice',
      label: 'Picker',
      options: { ours: 'Our picker', raycaster: 'Raycaster' },
    },
    wanted: { kind: 'choice', label: 'Hits', options: { nearest: 'Nearest hit', all: 'All hits' } },
    test: kit.TRIANGLE_TEST,
    cap: { kind: 'slider', label: 'At most', min: 1, max: TABLE_ROWS, step: 1 },
    aim: {
      kind: 'choice',
      label: 'Aim at',
      options: { vertex: 'The vertex', edge: 'An edge', face: 'Elsewhere' },
      read: ({ pixel }) => aimOf(pixel),
      write: (aim) => ({ pixel: AIMS[aim as Aim] }),
    },
  },

  values(frame) {
    const [mesh] = frame.meshes;
    return {
      triangles: kit.formatCount(mesh ? triangleCount(mesh) : 0),
      found: asTable(frame, hitsOf(frame), inListOrder),
      wantedHits: asTable(frame, wantedOf(frame)),
      cappedFirst: facesOf(cappedFirst(frame)),
      sortedFirst: facesOf(sortedFirst(frame)),
      shared: repeatsOf(frame),
      tests: testsOf(frame),
    };
  },

  steps: {
    'every-triangle': {
      draw: (frame) => drawHits(frame, hitsOf(frame)),
      readout: (frame) => ({ 'Hits on the teapot': String(hitsOf(frame).length) }),
    },
    nearest: {
      draw: (frame) =>
        frame.state.revealed
          ? drawHits(frame, hitsOf(frame).slice(0, 1), inListOrder(hitsOf(frame)).slice(0, 1))
          : drawHits(frame, []),
      readout: (frame) => ({
        'First found': frame.state.revealed ? faceAndT(inListOrder(hitsOf(frame))[0]) : '?',
        Nearest: faceAndT(hitsOf(frame)[0]),
      }),
    },
    cap: {
      set: { cap: 2 },
      draw: (frame) => drawHits(frame, sortedFirst(frame), cappedFirst(frame)),
      readout: (frame) => ({
        Hits: String(hitsOf(frame).length),
        Returned: String(sortedFirst(frame).length),
        'Wrong if cut first': String(
          cappedFirst(frame).filter((hit) => !sortedFirst(frame).includes(hit)).length,
        ),
      }),
    },
    shared: {
      scene: WALL,
      lead: 'camera',
      set: AT_THE_WALL,
      readout(frame) {
        const { ours, theirs, points } = repeatsOf(frame);
        const told = (count: number): string => (frame.state.revealed ? String(count) : '?');
        return {
          'Our hits': told(ours),
          'Raycaster’s': told(theirs),
          'Without repeats': told(points),
        };
      },
      draw(frame) {
        const marks = wallMarks(frame, frame.state.revealed ? hitsOf(frame) : []);
        return kit.wholePick(frame, {
          camera: kit.onScreen(frame, marks),
          observer: wallMarks(frame, []),
        });
      },
    },
    scene: {
      scene: kit.STILL_LIFE,
      set: ALONG_THE_TABLE,
      draw: drawEveryModel,
      readout: sceneReadout,
    },
    shorten: {
      scene: kit.STILL_LIFE,
      set: ALONG_THE_TABLE,
      draw: drawShortenedRay,
      readout: (frame) => ({
        'Tests for all hits': testsOf(frame).all,
        'For the nearest': testsOf(frame).nearest,
      }),
    },
    switches: {
      set: { orbit: { azimuth: 148, elevation: 32 } },
      draw: (frame) => drawHits(frame, wantedOf(frame)),
    },
    whole: {
      scene: kit.STILL_LIFE,
      set: kit.AT_THE_TABLE,
      draw(frame) {
        const mesh = frame.trace.hit && frame.meshes[frame.trace.hit.meshIndex];
        return kit.wholePick(frame, {
          camera: [
            kit.hitTriangleOnScreen(frame),
            kit.pixelLabel(frame),
            kit.ndcLabel(frame, 'se'),
          ],
          observer: [
            mesh ? kit.boundingBox(mesh, { tone: 'object', shape: 'bounds', size: 1.5 }) : null,
            kit.eyeHandle(frame),
          ],
        });
      },
    },
  },
});
