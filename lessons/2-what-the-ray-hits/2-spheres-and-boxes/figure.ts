import * as kit from '#kit/figure';
import {
  add,
  AXES,
  IDENTITY,
  intersectBox,
  intersectSphere,
  pointAt,
  slabRange,
  sphereRoots,
  vec3,
  WHOLE_RAY,
  type Vec3,
} from '#picker';
import { naiveT, parallelReadout, rootsReadout, rows, towardsTable } from './readouts.ts';
import { BALL, BALL_AND_BOX, BOX, ON_THE_BALL, parallelRay, TABLE_TOP } from './scene.ts';
import { slabDiagram, wallFraction } from './slabDiagram.ts';
import { FLAT_BALL, flatRay, sphereDiagram } from './sphereDiagram.ts';
import { drawWork, testsOf } from './work.ts';

const state = {
  ...kit.AT_THE_TABLE,
  pixel: kit.vec2(560, 170),
  /** Where the rays of the two flat diagrams start. */
  start: kit.vec2(-5, 1.5),
  sideways: 1,
  usesBounds: false,
};
type Frame = kit.Frame<typeof state>;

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
    const plane = towardsTable(worldRay);
    const inBox = intersectBox(worldRay, BOX, WHOLE_RAY);
    const roots = sphereRoots(flatRay(state.start), FLAT_BALL);
    return {
      work: testsOf(frame),
      plane,
      table: TABLE_TOP,
      box: BOX,
      flat: {
        middle: -state.start.x,
        k: Math.abs(state.start.y),
        half: roots && (roots.far - roots.near) / 2,
        roots,
      },
      slabs: Object.fromEntries(AXES.map((axis) => [axis, slabRange(worldRay, BOX, axis)])),
      inBox,
      naive: naiveT(state.sideways),
      planes: kit.compare(at(plane.t), kit.intersectWithThree(worldRay, TABLE_TOP)),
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
      readout(frame) {
        const { boxes, triangles } = testsOf(frame);
        return {
          'Box tests': boxes,
          'Triangle tests': triangles,
          Hit: kit.nameOfHit(frame, frame.trace.hit),
        };
      },
      draw: drawWork,
    },
    plane: {
      set: { pixel: kit.vec2(420, 320), orbit: { azimuth: 74, elevation: 14 } },
      readout({ trace }) {
        const { gap, speed, t } = towardsTable(trace.worldRay);
        return rows({ Gap: gap, 'Closed per step': speed, t });
      },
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
    closest: {
      set: { pixel: ON_THE_BALL },
      readout: ({ state: { start } }) => ({
        ...rows({ k: Math.abs(start.y), r: FLAT_BALL.radius }),
        'The line': sphereRoots(flatRay(start), FLAT_BALL) ? 'meets the ball' : 'misses',
      }),
      draw: (frame) => ({
        camera: kit.pixelLabel(frame),
        diagram: sphereDiagram(frame.state.start, 'closest'),
      }),
    },
    sphere: {
      set: { pixel: ON_THE_BALL },
      readout: ({ state }) => rootsReadout(state.start),
      draw: (frame) => ({
        camera: kit.pixelLabel(frame),
        diagram: sphereDiagram(frame.state.start, 'triangle'),
      }),
    },
    roots: {
      set: { pixel: ON_THE_BALL, start: kit.vec2(-0.75, 1.5) },
      readout: ({ state }) => rootsReadout(state.start),
      draw: (frame) => ({
        camera: kit.pixelLabel(frame),
        diagram: sphereDiagram(frame.state.start, frame.state.revealed ? 'hit' : 'question'),
      }),
    },
    slab: {
      readout({ trace }) {
        const slab = slabRange(trace.worldRay, BOX, 'x');
        return rows({ Entry: slab?.near, Exit: slab?.far });
      },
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
      readout: ({ state }) => parallelReadout(state.sideways),
      draw: (frame) => ({
        camera: boxOnScreen(frame),
        diagram: slabDiagram(parallelRay(frame.state.sideways), BOX, AXES),
      }),
    },
    'on-a-wall': {
      set: { sideways: BOX.min.x },
      readout: ({ state }) => parallelReadout(state.sideways),
      draw(frame) {
        const ray = parallelRay(frame.state.sideways);
        const diagram = slabDiagram(ray, BOX, AXES);
        return {
          camera: boxOnScreen(frame),
          diagram: { ...diagram, marks: [diagram.marks, wallFraction(ray, BOX)] },
        };
      },
    },
  },
});
