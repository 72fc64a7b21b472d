import * as kit from '#kit/figure';
import {
  IDENTITY,
  invert,
  length,
  normalize,
  normalToWorld,
  pointAt,
  scale,
  transformDirection,
  transformPoint,
  vec3,
  worldToObjectRay,
  type Vec3,
} from '#picker';
import { anglesToSurface, ellipseDiagram } from './ellipse.ts';
import { namedArrow } from './namedArrow.ts';
import { distancesTo, drawTwoBoxes, TWO_BOXES } from './twoBoxes.ts';

const state = {
  ...kit.AT_THE_TABLE,
  pixel: kit.vec2(490, 185),
  teapot: vec3(0.3, 0, 0),
  /** How many times longer the teapot is than it was modelled, from handle to spout. */
  stretch: 2,
  /** 0 shows world space and 1 the teapot's object space. */
  space: 0,
  /** Of the point on the stretched circle, in radians. */
  angle: 0.9,
};
type Frame = kit.Frame<typeof state>;

const TEAPOT_SCALE = 0.5;
const ONE_TEAPOT: kit.Scene = {
  ...kit.STILL_LIFE,
  build: () => [kit.teapot(kit.ORIGIN, 1).rotateY(-0.3), kit.table()],
};

function teapotAxes(frame: Frame): kit.Marks<Vec3> {
  return kit.axes('object', kit.meshNamed(frame, 'teapot').worldFromObject, { length: 2.6 });
}

/** The pick as it is in the space on the slider. */
function inEitherSpace(frame: Frame, extra: kit.Marks<Vec3>): kit.Drawing {
  const { space, eye } = frame.state;
  const { worldFromObject, objectBounds } = kit.meshNamed(frame, 'teapot');
  const { worldRay, hit } = frame.trace;
  const tone = space < 0.5 ? 'world' : 'object';
  const aroundTeapot = kit
    .boxCorners(objectBounds.min, vec3(2.6, 2.8, 2))
    .map((corner) => transformPoint(worldFromObject, corner));
  const end = hit?.worldPoint ?? pointAt(worldRay, kit.missLength(frame));
  return {
    warp: {
      matrix: kit.blendMatrices(IDENTITY, invert(worldFromObject), space),
      title: space < 0.5 ? 'World space' : "The teapot's object space",
    },
    focus: [...aroundTeapot, eye],
    camera: kit.pixelLabel(frame),
    observer: [
      kit.line([eye, end], { tone, shape: 'ray', size: 3.5 }),
      kit.dot(eye, { tone, shape: 'eye' }),
      extra,
      kit.hitPoint(frame),
      teapotAxes(frame),
    ],
  };
}

/** The hit's normal in world space, and what the world matrix alone would make of it. */
function normalsOf({ trace: { hit }, meshes }: Frame): { right: Vec3; naive: Vec3 } | null {
  const mesh = hit && meshes[hit.meshIndex];
  if (!mesh) return null;
  return {
    right: normalToWorld(hit.objectNormal, mesh.worldFromObject),
    naive: normalize(transformDirection(mesh.worldFromObject, hit.objectNormal)),
  };
}

export default kit.defineFigure({
  description:
    'A stretched teapot and a ray. The scene bends into the space where the teapot has its own shape again, and the ray bends with it.',
  scene: ONE_TEAPOT,
  state,
  controls: {
    stretch: { kind: 'slider', label: 'Stretch', min: 0.6, max: 2.2, step: 0.1, unit: '×' },
    space: {
      kind: 'slider',
      label: 'Space',
      min: 0,
      max: 1,
      step: 0.01,
      stops: ['World', 'Object'],
    },
  },

  arrange([model], { teapot, stretch }) {
    if (model?.name !== 'teapot') return;
    model.position.copy(teapot);
    model.scale.set(stretch, 1, 1).multiplyScalar(TEAPOT_SCALE);
  },

  values(frame) {
    const { state, trace, meshes, reference } = frame;
    const { hit } = trace;
    const objectRay = worldToObjectRay(trace.worldRay, meshes[0]?.worldFromObject ?? IDENTITY);
    return {
      vertexCount: kit.formatCount((meshes[0]?.positions.length ?? 0) / 3),
      objectRay,
      objectStep: length(objectRay.direction),
      small: distancesTo(frame, 0),
      large: distancesTo(frame, 1),
      angles: anglesToSurface(state.stretch, state.angle),
      objectPoints: kit.compare(
        hit && pointAt(hit.objectRay, hit.t),
        reference.hit?.objectPoint ?? null,
      ),
      normals: kit.compare(normalsOf(frame)?.right ?? null, reference.hit?.worldNormal ?? null),
    };
  },

  steps: {
    stretch: {
      set: { orbit: { azimuth: 26, elevation: 14 } },
      draw: (frame) =>
        kit.wholePick(frame, {
          observer: [
            teapotAxes(frame),
            kit.tableHandle('Teapot position', 'teapot', frame.state.teapot),
          ],
        }),
    },
    'one-ray': {
      set: { space: 1, orbit: { azimuth: 42, elevation: 20 } },
      draw(frame) {
        const { space, eye } = frame.state;
        const objectEye = worldToObjectRay(
          frame.trace.worldRay,
          kit.meshNamed(frame, 'teapot').worldFromObject,
        ).origin;
        const text = `origin ${kit.formatVector(space < 0.5 ? eye : objectEye, 2)}`;
        return inEitherSpace(
          frame,
          kit.label(eye, text, { tone: space < 0.5 ? 'world' : 'object', shape: 'eye', side: 'n' }),
        );
      },
    },
    'same-t': {
      set: { space: 1, orbit: { azimuth: 52, elevation: 20 } },
      draw(frame) {
        const { worldRay, hit } = frame.trace;
        const style = {
          tone: frame.state.space < 0.5 ? 'world' : 'object',
          shape: 'beads',
        } as const;
        const beads = [0, 1, 2, 3, 4, 5, 6].filter((t) => t < (hit?.t ?? Infinity) - 0.3);
        return inEitherSpace(
          frame,
          beads.map((t) => [
            kit.dot(pointAt(worldRay, t), style),
            kit.label(pointAt(worldRay, t), `t = ${String(t)}`, { ...style, side: 'n' }),
          ]),
        );
      },
    },
    'two-boxes': {
      scene: TWO_BOXES,
      set: {
        ...kit.RUNNING_EXAMPLE,
        fov: 50,
        pixel: kit.vec2(400, 200),
        orbit: { azimuth: 62, elevation: 18 },
      },
      draw: drawTwoBoxes,
    },
    normals: {
      draw: (frame) => ({
        camera: kit.pixelLabel(frame),
        diagram: ellipseDiagram(frame.state, false),
      }),
    },
    'inverse-transpose': {
      draw: (frame) => ({
        camera: kit.pixelLabel(frame),
        diagram: ellipseDiagram(frame.state, true),
      }),
    },
    'back-to-world': {
      set: { pixel: kit.vec2(545, 190), orbit: { azimuth: -24, elevation: 58 } },
      draw(frame) {
        const { hit } = frame.trace;
        const normals = normalsOf(frame);
        const { worldFromObject, objectBounds } = kit.meshNamed(frame, 'teapot');
        const pointing = (direction: Vec3, text: string, style: kit.LabelStyle): kit.Marks<Vec3> =>
          hit && namedArrow(hit.worldPoint, scale(direction, 0.8), text, style);
        const aroundTeapot = kit.boxCorners(objectBounds.min, { ...objectBounds.max, z: 2.6 });
        return {
          focus: aroundTeapot.map((corner) => transformPoint(worldFromObject, corner)),
          camera: [kit.hitTriangleOnScreen(frame), kit.pixelLabel(frame)],
          observer: [
            kit.worldRay(frame),
            kit.outline(kit.hitTriangle(frame), { tone: 'object', size: 1.75 }),
            kit.hitPoint(frame, 'hit'),
            hit &&
              kit.label(pointAt(frame.trace.worldRay, hit.t - 0.9), 'ray', {
                tone: 'world',
                shape: 'ray',
                side: 'w',
              }),
            normals &&
              pointing(normals.right, 'normal', { tone: 'world', shape: 'normal', side: 's' }),
            normals &&
              pointing(normals.naive, 'moved by M', { tone: 'wrong', shape: 'wrong', side: 'e' }),
          ],
        };
      },
    },
  },
});
