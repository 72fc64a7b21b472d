import * as kit from '#kit/figure';
import {
  IDENTITY,
  invert,
  length,
  pointAt,
  scale,
  transformDirection,
  transformPoint,
  vec3,
  worldToObjectRay,
  type Ray,
  type Vec3,
} from '#picker';
import { anglesToSurface, ellipseDiagram, untiltedNormals, type Candidate } from './ellipse.ts';
import { drawHitInBothSpaces, drawHitNormal, normalsOf } from './hitInWorld.ts';
import { transposeDiagram, transposeReadout } from './transposedTurn.ts';
import { distancesTo, drawTwoBoxes, TWO_BOXES, twoBoxesReadout } from './twoBoxes.ts';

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
  /** How far the square or the stretched circle is turned, in degrees. */
  turn: 0,
};
type Frame = kit.Frame<typeof state>;

const TEAPOT_SCALE = 0.5;
const teapotScale = (stretch: number): Vec3 => scale(vec3(stretch, 1, 1), TEAPOT_SCALE);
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

function objectRayOf({ trace, meshes }: Frame): Ray {
  return worldToObjectRay(trace.worldRay, meshes[0]?.worldFromObject ?? IDENTITY);
}

/** The stretched circle with some candidates for its normal. `rows` names each in the readout. */
/** `answer` is drawn once the step's prediction is answered. */
function ellipseStep(
  rows: Record<string, Candidate>,
  answer?: typeof untiltedNormals,
): kit.Step<typeof state> {
  return {
    draw: (frame) => ({
      camera: kit.pixelLabel(frame),
      diagram: ellipseDiagram(
        frame.state,
        Object.values(rows),
        frame.state.revealed && answer?.(frame.state),
      ),
    }),
    readout(frame) {
      const angles = anglesToSurface(frame.state);
      return Object.fromEntries(
        Object.entries(rows).map(([row, name]) => [row, `${kit.formatNumber(angles[name], 1)}°`]),
      );
    },
  };
}

const brief = (vector?: Vec3): string => (vector ? kit.formatVector(vector, 2) : kit.NO_VALUE);

export default kit.defineFigure({
  description:
    'A stretched teapot and a ray. The scene bends into the space where the teapot has its own shape again, and the ray bends with it.',
  scene: ONE_TEAPOT,
  state,
  controls: {
    stretch: { kind: 'slider', label: 'Stretch', min: 0.6, max: 2.2, step: 0.1, unit: '×' },
    turn: { kind: 'slider', label: 'Turn', min: 0, max: 45, step: 1, unit: '°' },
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
    model.scale.copy(teapotScale(stretch));
  },

  values(frame) {
    const { state, trace, meshes, reference } = frame;
    const { hit } = trace;
    return {
      vertexCount: kit.formatCount((meshes[0]?.positions.length ?? 0) / 3),
      teapotScale: teapotScale(state.stretch),
      objectStep: length(objectRayOf(frame).direction),
      small: distancesTo(frame, 0),
      large: distancesTo(frame, 1),
      angles: anglesToSurface(state),
      objectPoints: kit.compare(
        hit && pointAt(hit.objectRay, hit.t),
        reference.hit?.objectPoint ?? null,
      ),
      normals: kit.compare(normalsOf(frame)?.right ?? null, reference.hit?.worldNormal ?? null),
    };
  },

  steps: {
    stretch: {
      readout(frame) {
        const { objectBounds, worldFromObject } = kit.meshNamed(frame, 'teapot');
        const objectSpan = vec3(objectBounds.max.x - objectBounds.min.x, 0, 0);
        const worldSpan = transformDirection(worldFromObject, objectSpan);
        return {
          'Length as stored': kit.formatNumber(length(objectSpan), 2),
          'Length in the world': kit.formatNumber(length(worldSpan), 2),
        };
      },
      set: { stretch: 1.6, orbit: { azimuth: 26, elevation: 14 } },
      draw: (frame) =>
        kit.wholePick(frame, {
          observer: [
            teapotAxes(frame),
            kit.tableHandle('Teapot position', 'teapot', frame.state.teapot),
          ],
        }),
    },
    'one-ray': {
      readout(frame) {
        const { origin, direction } = objectRayOf(frame);
        return { Origin: brief(origin), Direction: brief(direction) };
      },
      set: { space: 1, orbit: { azimuth: 42, elevation: 20 } },
      draw(frame) {
        const { space, eye } = frame.state;
        const objectEye = objectRayOf(frame).origin;
        const text = `origin ${kit.formatVector(space < 0.5 ? eye : objectEye, 2)}`;
        return inEitherSpace(
          frame,
          kit.label(eye, text, { tone: space < 0.5 ? 'world' : 'object', shape: 'eye', side: 'n' }),
        );
      },
    },
    'same-t': {
      readout: (frame) => ({
        'World step': '1',
        'Object step': kit.formatNumber(length(objectRayOf(frame).direction), 2),
        'The hit’s t': kit.formatNumber(frame.trace.hit?.t ?? NaN, 2),
      }),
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
      readout: twoBoxesReadout,
    },
    'back-to-world': {
      set: { orbit: { azimuth: 30, elevation: 16 } },
      draw: drawHitInBothSpaces,
    },
    normals: ellipseStep(
      { 'Angle from the tangent to the moved normal': 'naive' },
      untiltedNormals,
    ),
    'inverse-stretch': ellipseStep({
      'Angle with the stretch': 'naive',
      'With its inverse': 'normal',
    }),
    transpose: {
      set: { turn: 25 },
      draw: (frame) => ({
        camera: kit.pixelLabel(frame),
        diagram: transposeDiagram(frame.state.turn),
      }),
      readout: (frame) => transposeReadout(frame.state.turn),
    },
    'inverse-transpose': {
      ...ellipseStep({ 'Angle with M⁻¹': 'inverted', 'With its transpose': 'normal' }),
      set: { turn: 25 },
    },
    'hit-normal': {
      set: { pixel: kit.vec2(545, 190), orbit: { azimuth: -24, elevation: 58 } },
      draw: drawHitNormal,
      readout: (frame) => ({
        Object: brief(frame.trace.hit?.objectNormal),
        World: brief(normalsOf(frame)?.right),
      }),
    },
  },
});
