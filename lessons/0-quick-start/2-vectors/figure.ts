import * as kit from '#kit/figure';
import { cross, dot, length, normalize, subtract, vec3, type Vec3 } from '#picker';
import { onPaper, type Marks } from '#shared/paper.ts';
import { BARE_TABLE, crossDrawing, faceOf, GEM, normalDrawing } from './crossMarks.ts';
import {
  angleMarks,
  bracketMarks,
  dotMarks,
  lengthMarks,
  moveMarks,
  planeMarks,
  projectionMarks,
  rayMarks,
  sumMarks,
} from './flatMarks.ts';
import { ballPosition, degreesBetween, planeDistance, rayShadows } from './measures.ts';
import { BOARD, SHEET } from './paper.ts';
import { state, type State } from './state.ts';

const short = (value: number | Vec3): string =>
  typeof value === 'number' ? kit.formatNumber(value, 2) : kit.formatVector(value, 2);

function flatStep(
  set: Partial<State>,
  marksOf: (state: State) => Marks,
  rowsOf: (state: State) => Record<string, string>,
): kit.Step<State> {
  return {
    set,
    draw: (frame) => onPaper(frame, SHEET, marksOf(frame.state)),
    readout: (frame) => rowsOf(frame.state),
  };
}

const OVER_THE_TABLE = { ...kit.AT_THE_TABLE, eye: vec3(-0.5, 2.6, 4.6), target: vec3(0, 0.7, 0) };

export default kit.defineFigure({
  description:
    'Arrows on squared paper, with tips to drag. The camera sees the same arrows on a board, ' +
    'where a ball marks the place that they lead to. The last steps lay them on a table and on a model.',
  scene: BOARD,
  state,
  controls: {
    factor: { kind: 'slider', label: 'Scale q by', min: -1, max: 2, step: 0.1 },
    t: { kind: 'slider', label: 't', min: -1, max: 4, step: 0.1 },
  },

  arrange([model], current) {
    if (model?.name === 'ball') model.position.copy(ballPosition(current));
  },

  values(frame) {
    const { a, b, p, q } = frame.state;
    return {
      move: subtract(b, a),
      ball: ballPosition(frame.state),
      lengths: { p: length(p), q: length(q) },
      unit: normalize(p),
      dotProduct: dot(p, q),
      cosine: dot(normalize(p), normalize(q)),
      along: planeDistance(frame.state),
      shadows: rayShadows(frame.state),
      normals: kit.compare(faceOf(frame)?.normal ?? null, frame.reference.hit?.worldNormal ?? null),
    };
  },

  steps: {
    arrows: flatStep({}, moveMarks, ({ a, b }) => ({
      a: short(a),
      b: short(b),
      'b − a': short(subtract(b, a)),
    })),
    add: flatStep({ ballAt: 'sum' }, sumMarks, (now) => ({
      p: short(now.p),
      q: short(now.q),
      Sum: short(ballPosition(now)),
    })),
    length: flatStep({ ballAt: 'tip', p: vec3(4, 3, 0) }, lengthMarks, ({ p }) => ({
      Length: short(length(p)),
      Normalised: short(normalize(p)),
    })),
    ray: flatStep({ ballAt: 'ray', p: vec3(1.6, 1.2, 0) }, rayMarks, (now) => ({
      t: short(now.t),
      'Length of d': short(length(now.p)),
      Point: short(ballPosition(now)),
    })),
    dot: flatStep({ ballAt: 'tip', p: vec3(4, 1, 0), q: vec3(1, 3, 0) }, dotMarks, ({ p, q }) => ({
      p: short(p),
      q: short(q),
      'p · q': short(dot(p, q)),
    })),
    angle: flatStep(
      { ballAt: 'tip', p: vec3(4, 0, 0), q: vec3(2.4, 1.8, 0) },
      angleMarks,
      ({ p, q }) => ({
        Angle: `${degreesBetween(p, q).toFixed(0)}°`,
        Cosine: short(dot(normalize(p), normalize(q))),
        'p · q': short(dot(p, q)),
      }),
    ),
    projection: flatStep(
      { a: vec3(-1, 0, 0), b: vec3(1, 3.6, 0), p: vec3(4, 3, 0) },
      projectionMarks,
      (now) => ({ n: short(normalize(now.p)), '(b − a) · n': short(planeDistance(now)) }),
    ),
    brackets: flatStep(
      { ballAt: 'steps', a: vec3(2.4, 1.8, 0), p: vec3(4.8, -1.4, 0), q: vec3(1, 0, 0), t: 2.5 },
      bracketMarks,
      (now) => {
        const { origin, step, whole } = rayShadows(now);
        return { 'n · o': short(origin), 'n · d': short(step), 'n · (o + t d)': short(whole) };
      },
    ),
    plane: flatStep(
      { a: vec3(0, 0, 0), b: vec3(1.2, 3.4, 0), p: vec3(2.4, 1.8, 0) },
      planeMarks,
      (now) => ({ Normal: short(normalize(now.p)), 'Signed distance': short(planeDistance(now)) }),
    ),
    cross: {
      scene: BARE_TABLE,
      set: {
        ...OVER_THE_TABLE,
        pixel: kit.pixelOn(OVER_THE_TABLE, vec3(-1.2, 0, 0.4)),
        orbit: { azimuth: 14, elevation: 32 },
        p: vec3(1.2, 0, 0.6),
        q: vec3(0.5, 0, -1),
      },
      draw: crossDrawing,
      readout: ({ state: { p, q } }) => ({
        'p × q': short(cross(p, q)),
        'Its length': short(length(cross(p, q))),
      }),
    },
    normal: {
      scene: GEM,
      set: {
        ...OVER_THE_TABLE,
        pixel: kit.pixelOn(OVER_THE_TABLE, vec3(0.4, 1.2, 0.5)),
        orbit: { azimuth: 4, elevation: 20 },
      },
      draw: normalDrawing,
    },
  },
});
