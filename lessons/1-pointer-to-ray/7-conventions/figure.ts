import { SphereGeometry } from 'three';
import * as kit from '#kit/figure';
import {
  distance,
  IDENTITY,
  invert,
  length,
  nearestHit,
  normalize,
  pointAt,
  transformPoint,
  transformRay,
  vec3,
  type Ray,
  type Vec3,
} from '#picker';
import { APIS, axesOf, inAxesOf, placementIn, projectionIn, type Api } from '#shared/apis.ts';
import { direct3dRay } from './direct3d.ts';
import { matrixDiagram } from './matrixDiagram.ts';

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

/** The classic recipe's ray for a model with this world matrix, in Direct3D's axes. */
function recipeRay({ state, camera }: Frame, worldFromObject = IDENTITY): Ray {
  return direct3dRay(state.pixel, state.size, {
    world: placementIn('direct3d', worldFromObject),
    view: placementIn('direct3d', camera.viewFromWorld),
    projection: projectionIn('direct3d', camera.projection),
  });
}

function mirrored({ origin, direction }: Ray): Ray {
  return { origin: inAxesOf('direct3d', origin), direction: inAxesOf('direct3d', direction) };
}

/** In three.js's view space. */
function unprojectIn(api: Api, { camera, trace: { ndc } }: Frame, ndcDepth: number): Vec3 {
  const viewFromClip = invert(projectionIn(api, camera.projection));
  return inAxesOf(api, transformPoint(viewFromClip, vec3(ndc.x, ndc.y, ndcDepth)));
}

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
    const { state, trace, meshes, reference } = frame;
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
        hit: trace.hit && inAxesOf(api, trace.hit.worldPoint),
        nearDepth: APIS[api].nearDepth,
        depthOfZero: -unprojectIn(api, frame, 0).z,
      },
      recipe: {
        ...recipe,
        length: length(trace.viewRay.direction),
        t: nearestHit(mirrored(recipe), meshes)?.t ?? null,
      },
      fromNearPlane: kit.nameOfHit(
        frame,
        nearestHit({ ...trace.worldRay, origin: onNearPlane }, meshes),
      ),
      headStart: distance(state.eye, onNearPlane),
      ported: kit.compare(normalize(backInWorld.direction), reference.worldRay.direction),
    };
  },

  steps: {
    'same-click': { set: { api: 'opengl' }, draw: inItsNumbers },
    handedness: {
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
      draw(frame) {
        const { api, revealed } = frame.state;
        const matrix = placementIn(api, frame.camera.worldFromView);
        return {
          camera: kit.pixelLabel(frame),
          diagram: matrixDiagram(matrix, APIS[api].vectors, revealed),
        };
      },
    },
    depth: {
      set: { api: 'opengl', fov: 36, near: 1.5, far: 6, orbit: { azimuth: 74, elevation: 12 } },
      draw(frame) {
        const { api, near } = frame.state;
        const marker = (ndcDepth: number): kit.Marks<Vec3> => {
          const point = kit.fromView(frame, unprojectIn(api, frame, ndcDepth));
          const style =
            ndcDepth < APIS[api].nearDepth
              ? ({ tone: 'wrong', shape: 'wrong' } as const)
              : ({ tone: 'ndc', shape: 'depths' } as const);
          return [
            kit.dot(point, style),
            kit.label(point, `z = ${kit.formatNumber(ndcDepth)}`, { ...style, side: 'n' }),
          ];
        };
        const farEnd = kit.atDepth(frame, frame.trace.ndc, frame.state.far);
        return {
          camera: kit.pixelLabel(frame),
          hidesScene: true,
          focus: [...kit.cornersAtDepth(frame, frame.state.far), frame.state.eye],
          observer: [
            kit.closedFrustum(frame, { tone: 'view', size: 1.25, opacity: 0.6 }),
            kit.nearPicture(frame),
            kit.label(kit.atDepth(frame, kit.vec2(1, -1), near), 'near plane', {
              tone: 'view',
              side: 's',
            }),
            kit.label(kit.atDepth(frame, kit.vec2(1, -1), frame.state.far), 'far plane', {
              tone: 'view',
              side: 'e',
            }),
            kit.dot(frame.state.eye, { tone: 'view' }),
            kit.label(frame.state.eye, 'eye', { tone: 'view', side: 's' }),
            kit.line([frame.state.eye, farEnd], { tone: 'world', shape: 'ray', size: 3 }),
            [-1, 0, 0.5, 1].map(marker),
          ],
        };
      },
    },
    origin: {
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
