import { BoxGeometry, SphereGeometry } from 'three';
import * as kit from '#kit/figure';
import {
  add,
  AXES,
  dot,
  IDENTITY,
  intersectBox,
  intersectMesh,
  intersectPlane,
  intersectSphere,
  pointAt,
  slabRange,
  sphereRoots,
  subtract,
  triangleCount,
  vec3,
  WHOLE_RAY,
  type Box,
  type Plane,
  type Ray,
  type Sphere,
  type Vec3,
} from '#picker';
import { slabDiagram } from './slabDiagram.ts';
import { FLAT_BALL, flatRay, sphereDiagram } from './sphereDiagram.ts';

const state = {
  ...kit.AT_THE_TABLE,
  pixel: kit.vec2(560, 170),
  /** Where the rays of the two flat diagrams start. */
  start: kit.vec2(-5, 1.5),
  sideways: 1,
  usesBounds: false,
};
type Frame = kit.Frame<typeof state>;

const TABLE_TOP: Plane = { point: vec3(2, 0, 3), normal: kit.UP };
const BALL: Sphere = { centre: vec3(-1, 0.7, 0), radius: 0.7 };
const BOX: Box = { min: vec3(0.5, 0, -0.5), max: vec3(1.5, 1, 0.5) };

const BALL_AND_BOX: kit.Scene = {
  ...kit.STILL_LIFE,
  build: () => [
    kit.model('ball', new SphereGeometry(BALL.radius, 48, 32), kit.CLAY.sage, BALL.centre),
    kit.model('box', new BoxGeometry(), kit.CLAY.sand, kit.blend(BOX.min, BOX.max, 0.5)),
    kit.table(),
  ],
};
const ON_THE_BALL = kit.vec2(290, 130);

const parallelRay = (sideways: number): Ray => ({
  origin: vec3(sideways, 0.5, 4.5),
  direction: vec3(0, 0, -1),
});

/** For each model: its triangles, and how many of them the real picker tests. */
const workOf = kit.perFrame(({ meshes, trace }: Frame) =>
  meshes.map((mesh) => ({
    mesh,
    tested: kit.countTests((test) => intersectMesh(trace.worldRay, mesh, WHOLE_RAY, test)),
    triangles: triangleCount(mesh),
  })),
);

function drawWork(frame: Frame): kit.Drawing {
  const { usesBounds } = frame.state;
  const marks = workOf(frame).map(({ mesh, tested, triangles }, index) => {
    if (frame.models[index]?.userData.isBackdrop) return null;
    const isSpared = usesBounds && tested === 0;
    const style = isSpared
      ? ({ tone: 'muted', shape: 'spared' } as const)
      : ({ tone: 'object', shape: 'tested' } as const);
    const top = kit.topOf(mesh);
    return [
      usesBounds && kit.boundingBox(mesh, { ...style, size: isSpared ? 1 : 2 }),
      kit.label(top, isSpared ? 'skipped' : `${kit.formatCount(triangles)} tests`, {
        ...style,
        side: 'n',
      }),
    ];
  });
  return kit.wholePick(frame, {
    camera: kit.onScreen(frame, marks),
    observer: usesBounds && kit.flatten(marks).filter(({ kind }) => kind === 'line'),
  });
}

function boxOnScreen(frame: Frame): kit.Drawing['camera'] {
  return kit.onScreen(
    frame,
    kit.boundingBox(
      { objectBounds: BOX, worldFromObject: IDENTITY },
      { tone: 'object', shape: 'box', size: 1.5 },
    ),
  );
}

export default kit.defineFigure({
  description:
    'A ray against a plane, a ball and a box. Bars show for which t the ray is between each pair of walls.',
  scene: BALL_AND_BOX,
  state,
  controls: {
    usesBounds: { kind: 'toggle', label: 'Test the box first' },
    sideways: { kind: 'slider', label: "Origin's x", min: -0.5, max: 2.25, step: 0.25 },
  },

  values(frame) {
    const {
      state,
      trace: { worldRay },
    } = frame;
    const at = (t: number | null | undefined): Vec3 | null =>
      typeof t === 'number' ? pointAt(worldRay, t) : null;
    const planeT = intersectPlane(worldRay, TABLE_TOP);
    const inBox = intersectBox(worldRay, BOX, WHOLE_RAY);
    const roots = sphereRoots(flatRay(state.start), FLAT_BALL);
    const sum = (field: 'tested' | 'triangles'): number =>
      workOf(frame).reduce((total, work) => total + work[field], 0);
    return {
      work: {
        triangles: kit.formatCount(sum(state.usesBounds ? 'tested' : 'triangles')),
        boxes: state.usesBounds ? frame.meshes.length : 0,
      },
      plane: {
        gap: dot(TABLE_TOP.normal, subtract(TABLE_TOP.point, worldRay.origin)),
        speed: dot(TABLE_TOP.normal, worldRay.direction),
        t: planeT,
      },
      flat: {
        middle: -state.start.x,
        k: Math.abs(state.start.y),
        half: roots && (roots.far - roots.near) / 2,
        roots,
      },
      slabs: Object.fromEntries(AXES.map((axis) => [axis, slabRange(worldRay, BOX, axis)])),
      inBox,
      naive: String((BOX.min.x - state.sideways) / 0).replace('-', '−'),
      planes: kit.compare(at(planeT), kit.intersectWithThree(worldRay, TABLE_TOP)),
      spheres: kit.compare(
        at(intersectSphere(worldRay, BALL)),
        kit.intersectWithThree(worldRay, BALL),
      ),
      boxes: kit.compare(at(inBox?.near), kit.intersectWithThree(worldRay, BOX)),
    };
  },

  steps: {
    bounds: {
      scene: kit.STILL_LIFE,
      lead: 'camera',
      set: { pixel: kit.vec2(130, 125), usesBounds: true },
      draw: drawWork,
    },
    plane: {
      set: { pixel: kit.vec2(420, 320), orbit: { azimuth: 74, elevation: 14 } },
      draw(frame) {
        const { eye } = frame.state;
        const foot = { ...eye, y: 0 };
        const sheet = [vec3(-3, 0, 4.8), vec3(3, 0, 4.8), vec3(3, 0, -2), vec3(-3, 0, -2)];
        return kit.wholePick(frame, {
          focus: [...sheet, add(eye, vec3(0, 0.3, 0))],
          observer: [
            kit.area(sheet, { tone: 'object', shape: 'plane', opacity: 0.1 }),
            kit.dot(TABLE_TOP.point, { tone: 'object', shape: 'plane', size: 4 }),
            kit.label(TABLE_TOP.point, 'q', { tone: 'object', shape: 'plane', side: 's' }),
            kit.measure(eye, foot, 'gap', { tone: 'ink', shape: 'gap', size: 2, side: 'w' }),
            kit.measure(TABLE_TOP.point, add(TABLE_TOP.point, kit.UP), 'n', {
              tone: 'object',
              shape: 'normal',
              side: 'e',
            }),
          ],
        });
      },
    },
    sphere: {
      set: { pixel: ON_THE_BALL },
      draw: (frame) => ({
        camera: kit.pixelLabel(frame),
        diagram: sphereDiagram(frame.state.start, 'triangle'),
      }),
    },
    roots: {
      set: { pixel: ON_THE_BALL, start: kit.vec2(-0.75, 1.5) },
      draw: (frame) => ({
        camera: kit.pixelLabel(frame),
        diagram: sphereDiagram(frame.state.start, frame.state.revealed ? 'hit' : 'question'),
      }),
    },
    slab: {
      draw: (frame) => ({
        camera: boxOnScreen(frame),
        diagram: slabDiagram(frame.trace.worldRay, BOX, ['x']),
      }),
    },
    overlap: {
      draw: (frame) => ({
        camera: boxOnScreen(frame),
        diagram: slabDiagram(frame.trace.worldRay, BOX, AXES),
      }),
    },
    parallel: {
      readout({ state }) {
        const inside = intersectBox(parallelRay(state.sideways), BOX, WHOLE_RAY);
        return {
          'The diagram’s ray': inside
            ? `hits at t = ${kit.formatNumber(inside.near, 2)}`
            : 'misses',
        };
      },
      draw: (frame) => ({
        camera: boxOnScreen(frame),
        diagram: slabDiagram(parallelRay(frame.state.sideways), BOX, AXES),
      }),
    },
  },
});
