import { TeapotGeometry } from 'three/addons/geometries/TeapotGeometry.js';
import * as kit from '#kit/figure';
import { allHits, nearestHit, pointAt, triangleCount, vec3, WHOLE_RAY, type Vec3 } from '#picker';
import { asRows, inListOrder, modelHits, MOST_HITS, solidFace, type ListedHit } from './hits.ts';
import {
  aimOf,
  AIMS,
  AT_THE_WALL,
  WALL,
  wallMarks,
  withoutRepeats,
  type Aim,
} from './sharedVertex.ts';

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
  cap: MOST_HITS,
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
  hitsOf(frame).slice(0, frame.state.wanted === 'nearest' ? 1 : Math.round(frame.state.cap));
const cappedFirst = (frame: Frame): ListedHit[] =>
  inListOrder(hitsOf(frame)).slice(0, Math.round(frame.state.cap));

/** `wrong` hits are those that a mistake would return in place of the right ones. */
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
    cap: { kind: 'slider', label: 'At most', min: 1, max: MOST_HITS, step: 1 },
    aim: {
      kind: 'choice',
      label: 'Aim at',
      options: { vertex: 'The vertex', edge: 'An edge', face: 'Elsewhere' },
      read: ({ pixel }) => aimOf(pixel),
      write: (aim) => ({ pixel: AIMS[aim as Aim] }),
    },
  },

  values(frame) {
    const {
      meshes,
      trace: { worldRay },
    } = frame;
    const hits = hitsOf(frame);
    return {
      triangles: kit.formatCount(meshes[0] ? triangleCount(meshes[0]) : 0),
      found: asRows(frame, inListOrder(hits)),
      rows: asRows(frame, wantedOf(frame)),
      first: inListOrder(hits)[0] ?? null,
      nearest: hits[0] ?? null,
      cappedFirst: cappedFirst(frame)
        .map(({ faceIndex }) => faceIndex)
        .join(', '),
      sortedFirst: wantedOf(frame)
        .map(({ faceIndex }) => faceIndex)
        .join(', '),
      shared: {
        ours: hits.length,
        theirs: modelHits(frame, 'raycaster', frame.state.test).length,
        points: withoutRepeats(hits).length,
      },
      tests: {
        all: kit.formatCount(kit.countTests((test) => allHits(worldRay, meshes, WHOLE_RAY, test))),
        nearest: kit.formatCount(
          kit.countTests((test) => nearestHit(worldRay, meshes, WHOLE_RAY, test)),
        ),
      },
    };
  },

  steps: {
    'every-triangle': { draw: (frame) => drawHits(frame, hitsOf(frame)) },
    nearest: {
      draw: (frame) =>
        frame.state.revealed
          ? drawHits(frame, hitsOf(frame).slice(0, 1), inListOrder(hitsOf(frame)).slice(0, 1))
          : drawHits(frame, []),
    },
    cap: { set: { cap: 2 }, draw: (frame) => drawHits(frame, wantedOf(frame), cappedFirst(frame)) },
    shared: {
      scene: WALL,
      lead: 'camera',
      set: AT_THE_WALL,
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
      set: {
        ...kit.AT_THE_TABLE,
        eye: vec3(4.6, 0.9, 0.3),
        pixel: kit.vec2(400, 165),
        orbit: { azimuth: -8, elevation: 30 },
      },
      draw(frame) {
        const { worldRay, hit } = frame.trace;
        const hidden = allHits(worldRay, frame.meshes).filter(
          ({ meshIndex }) => meshIndex !== hit?.meshIndex,
        );
        const style = { tone: 'muted', shape: 'beyond' } as const;
        const marks: kit.Marks<Vec3> = hidden.map(({ worldPoint, meshIndex }, i) => {
          const mesh = frame.meshes[meshIndex];
          return [
            mesh ? kit.boundingBox(mesh, { ...style, size: 1.25 }) : null,
            kit.ring(worldPoint, { ...style, size: 5 }),
            mesh && hidden[i - 1]?.meshIndex !== meshIndex
              ? kit.label(kit.topOf(mesh), 'skipped', { ...style, side: 'n' })
              : null,
          ];
        });
        const beyond =
          hit &&
          kit.line([hit.worldPoint, pointAt(worldRay, hit.t + 3)], {
            ...style,
            dashed: true,
            size: 2,
          });
        return kit.wholePick(frame, { observer: [marks, beyond, kit.eyeHandle(frame)] });
      },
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
