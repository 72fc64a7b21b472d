import { SphereGeometry } from 'three';
import * as kit from '#kit/figure';
import {
  distance,
  length,
  nearestHit,
  normalize,
  pointAt,
  transformRay,
  vec3,
  type Vec3,
} from '#picker';
import { APIS, axesOf, inAxesOf, placementIn, type Api } from '#shared/apis.ts';
import { drawDepthRange } from './depthRange.ts';
import { mirrored, recipeRay, recipeT, unprojectIn } from './inOtherApis.ts';
import { matrixDiagram, type Memory } from './matrixDiagram.ts';

const state = {
  ...kit.RUNNING_EXAMPLE,
  size: { width: 800, height: 600 },
  pixel: kit.vec2(600, 150),
  api: 'direct3d' as Api,
};
type Frame = kit.Frame<typeof state>;

const WALL_AND_BALL: kit.Scene = {
  ...kit.WALL,
  build: () => [
    ...kit.WALL.build(),
    kit.model('ball', new SphereGeometry(0.22), kit.CLAY.sage, vec3(0.4, 0.3, 3.75)),
  ],
};

/** The pick, labelled in the chosen API's numbers. */
function inItsNumbers(frame: Frame, extra: kit.Marks<Vec3> = null): kit.Drawing {
  const { api, eye } = frame.state;
  const { hit } = frame.trace;
  const numbers = (point: Vec3): string => kit.formatVector(inAxesOf(api, point), 2);
  return {
    camera: kit.pixelLabel(frame),
    observer: [
      kit.frustum(frame),
      kit.worldRay(frame),
      extra,
      hit && kit.hitPoint(frame, `hit ${numbers(hit.worldPoint)}`),
      kit.label(eye, `eye ${numbers(eye)}`, { tone: 'world', shape: 'eye', side: 's' }),
    ],
  };
}

const brief = (vector: Vec3): string => kit.formatVector(vector, 2);

/** The recipe's ray through the picture's centre, whose steps keep level with the pointer's. */
function stepsToTheMiddle(frame: Frame): kit.Marks<Vec3> {
  const ray = mirrored(recipeRay(frame));
  const middle = { origin: ray.origin, direction: vec3(0, 0, ray.direction.z) };
  const end = recipeT(frame) ?? 0;
  const style = { tone: 'ink', shape: 'middle', size: 1.5 } as const;
  return [
    kit.line([middle.origin, pointAt(middle, end)], style),
    [1, 2, 3, 4, end]
      .filter((t) => t <= end)
      .map((t) => kit.line([pointAt(middle, t), pointAt(ray, t)], { ...style, dashed: true })),
  ];
}

function matrixView(frame: Frame, memory?: Memory): kit.Drawing {
  const { state, camera } = frame;
  const matrix = placementIn(state.api, camera.worldFromView);
  return {
    camera: kit.pixelLabel(frame),
    diagram: matrixDiagram(matrix, APIS[state.api].vectors, memory),
  };
}

/** Direct3D's order in memory is the answer to a prediction. */
function memoryOf({ state }: Frame): Memory {
  if (state.revealed) return 'explained';
  return APIS[state.api].vectors === 'columns' ? 'filled' : 'empty';
}

function nameHitFromNearPlane(frame: Frame): string {
  const worldRay = { ...frame.trace.worldRay, origin: kit.pointerOnPicture(frame) };
  return kit.nameOfHit(frame, nearestHit(worldRay, frame.meshes));
}

export default kit.defineFigure({
  description:
    'One camera, one wall and one ray, labelled in the numbers of OpenGL, WebGPU or Direct3D.',
  scene: kit.WALL,
  state,
  controls: {
    api: {
      kind: 'choice',
      label: 'Graphics API',
      options: Object.fromEntries(Object.entries(APIS).map(([api, { name }]) => [api, name])),
    },
    near: { kind: 'slider', label: 'Near plane', min: 0.5, max: 2.6, step: 0.1 },
  },

  values(frame) {
    const { state, trace, reference } = frame;
    const { api } = state;
    const recipe = recipeRay(frame);
    const wall = kit.meshNamed(frame, 'wall');
    const backInWorld = transformRay(
      wall.worldFromObject,
      mirrored(recipeRay(frame, wall.worldFromObject)),
    );
    const onNearPlane = kit.pointerOnPicture(frame);
    return {
      chosen: {
        eye: inAxesOf(api, state.eye),
        direction: inAxesOf(api, trace.viewRay.direction),
        depthOfZero: -unprojectIn(api, frame, 0).z,
      },
      recipe: {
        ...recipe,
        length: length(trace.viewRay.direction),
        t: recipeT(frame),
      },
      fromNearPlane: nameHitFromNearPlane(frame),
      headStart: distance(state.eye, onNearPlane),
      ported: kit.compare(normalize(backInWorld.direction), reference.worldRay.direction),
    };
  },

  steps: {
    'same-click': {
      set: { api: 'opengl' },
      draw: inItsNumbers,
      readout: ({ state: { api, eye }, trace }) => ({
        Eye: brief(inAxesOf(api, eye)),
        'View d': brief(inAxesOf(api, trace.viewRay.direction)),
        'Near NDC z': kit.formatNumber(APIS[api].nearDepth),
      }),
    },
    handedness: {
      readout: ({ state: { api } }) => ({
        Axes: `${APIS[api].hand}-handed`,
        'The camera looks along': APIS[api].hand === 'left' ? '+z' : '−z',
      }),
      set: { api: 'opengl', orbit: { azimuth: 58, elevation: 20 } },
      draw(frame) {
        const { api } = frame.state;
        const tip = kit.pointerOnPicture(frame);
        const direction = kit.formatVector(inAxesOf(api, frame.trace.viewRay.direction), 2);
        const style = { tone: 'ink', shape: 'view-ray' } as const;
        const marks = [
          kit.arrow(frame.state.eye, tip, { ...style, size: 3.5 }),
          kit.label(tip, direction, style),
          kit.axes('view', axesOf(api, frame.camera.worldFromView), {
            length: 1.7,
            names: { x: '+x', y: '+y', z: '+z' },
          }),
        ];
        const ends = [vec3(1.7, 0, 0), vec3(0, 1.7, 0), vec3(0, 0, 1.7), vec3(0, 0, -1.7)];
        return {
          ...kit.closeUp(frame, marks),
          camera: kit.pixelLabel(frame),
          focus: [...kit.cornersAtDepth(frame, 1), ...ends.map((end) => kit.fromView(frame, end))],
        };
      },
    },
    rows: {
      set: { api: 'opengl' },
      draw: (frame) => matrixView(frame),
      readout: ({ state: { api } }) => ({
        'Vectors are': APIS[api].vectors,
        'The eye is the last': APIS[api].vectors === 'rows' ? 'row' : 'column',
      }),
    },
    memory: {
      set: { api: 'opengl' },
      draw: (frame) => matrixView(frame, memoryOf(frame)),
      readout: (frame) => ({
        'Stored by': APIS[frame.state.api].vectors,
        'The eye starts at index': memoryOf(frame) === 'empty' ? '?' : '12',
      }),
    },
    depth: {
      readout: (frame) => ({
        'Depth of the near plane': kit.formatNumber(frame.state.near, 2),
        'Of NDC z = 0': kit.formatNumber(-unprojectIn(frame.state.api, frame, 0).z, 2),
      }),
      set: { api: 'opengl', fov: 36, near: 1.5, far: 6, orbit: { azimuth: 74, elevation: 12 } },
      draw: drawDepthRange,
    },
    origin: {
      readout: (frame) => ({
        'From the eye': kit.nameOfHit(frame, frame.trace.hit),
        'From the near plane': nameHitFromNearPlane(frame),
      }),
      scene: WALL_AND_BALL,
      set: { fov: 50, near: 2.2, orbit: { azimuth: 76, elevation: 12 } },
      draw(frame) {
        const origin = kit.pointerOnPicture(frame);
        const ray = { ...frame.trace.worldRay, origin };
        const end = nearestHit(ray, frame.meshes)?.worldPoint ?? pointAt(ray, 4);
        const style = { tone: 'third', shape: 'from-near' } as const;
        return kit.wholePick(frame, {
          focus: [...kit.cornersAtDepth(frame, 2.6), end, kit.fromView(frame, vec3(0, 0, 0.5))],
          observer: [
            kit.measure(origin, end, 'from the near plane', { ...style, size: 3, side: 'n' }),
          ],
        });
      },
    },
    recipe: {
      set: { orbit: { azimuth: -58, elevation: 30 } },
      readout(frame) {
        const { origin, direction } = recipeRay(frame);
        return { Origin: brief(origin), Direction: brief(direction) };
      },
      draw(frame) {
        const ray = mirrored(recipeRay(frame));
        const style = { tone: 'object', shape: 'direction', side: 'n' } as const;
        return inItsNumbers(frame, [
          kit.measure(ray.origin, pointAt(ray, 1), 'd', { ...style, size: 5 }),
          [2, 3, 4]
            .filter((t) => t < (recipeT(frame) ?? Infinity))
            .map((t) => kit.dot(pointAt(ray, t), style)),
          frame.state.revealed && stepsToTheMiddle(frame),
        ]);
      },
    },
    distance: {
      readout: (frame) => ({
        t: kit.formatNumber(recipeT(frame) ?? NaN, 2),
        'Length of d': kit.formatNumber(length(frame.trace.viewRay.direction), 2),
        Distance: kit.formatNumber(frame.trace.hit?.t ?? NaN, 2),
      }),
      draw(frame) {
        const { hit } = frame.trace;
        const { eye } = frame.state;
        if (!hit) return inItsNumbers(frame);
        const ahead = vec3(eye.x, eye.y, hit.worldPoint.z);
        const halfway = pointAt(frame.trace.worldRay, 0.62 * hit.t);
        return inItsNumbers(frame, [
          kit.measure(eye, ahead, `depth ${kit.formatNumber(eye.z - ahead.z, 2)}`, {
            tone: 'view',
            shape: 'depth',
            side: 'se',
          }),
          kit.line([ahead, hit.worldPoint], { tone: 'muted', dashed: true, size: 1.5 }),
          kit.label(halfway, `distance ${kit.formatNumber(hit.t, 2)}`, {
            tone: 'world',
            shape: 'ray',
            side: 'nw',
          }),
        ]);
      },
    },
    port: {
      set: { api: 'opengl', orbit: { azimuth: 68, elevation: 22 } },
      draw(frame) {
        const { worldRay } = frame.trace;
        const backwards = { ...worldRay, direction: inAxesOf('direct3d', worldRay.direction) };
        const tip = pointAt(backwards, 4);
        const style = { tone: 'wrong', shape: 'wrong' } as const;
        return {
          ...inItsNumbers(frame, [
            kit.arrow(worldRay.origin, tip, { ...style, size: 3 }),
            kit.label(tip, 'sign forgotten', { ...style, side: 'n' }),
          ]),
          focus: [...frame.scene.extent, tip],
        };
      },
    },
  },
});
