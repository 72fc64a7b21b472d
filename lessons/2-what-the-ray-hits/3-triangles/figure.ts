import { DoubleSide, FrontSide } from 'three';
import * as kit from '#kit/figure';
import {
  add,
  blendCorners,
  cross,
  dot,
  intersectMollerTrumbore,
  normalize,
  scale,
  subtract,
  vec3,
  type Vec3,
} from '#picker';
import { crossMarks } from './crossMarks.ts';
import { edgeOnDiagram } from './edgeOnDiagram.ts';
import { edges, pulls, referencePlane, walk, withCorners, withRay } from './marks.ts';
import { numbers, ratioOf } from './readouts.ts';
import { determinantBox, toleranceReadout } from './shrinking.ts';
import { solved, state, type Frame, type Unknown } from './solved.ts';
import { CORNER_UVS, TEXTURED_TRIANGLE, textureDiagram } from './texture.ts';
import { weightDiagram } from './weightDiagram.ts';
import { windingArrows } from '#shared/winding.ts';

const SIDES = { front: FrontSide, double: DoubleSide };

function edgeOn(frame: Frame, unknown: Unknown): kit.Drawing {
  return { ...withCorners(frame, edges(frame)), diagram: edgeOnDiagram(solved(frame), unknown) };
}

export default kit.defineFigure({
  description:
    'One triangle with corners that can be dragged. Two arrows along its edges lead from corner a to the hit.',
  scene: kit.ONE_TRIANGLE,
  state,
  arrange(models, state) {
    kit.placeCorners(models, state);
    const material = models[0]?.material;
    if (!material || material.side === SIDES[state.side]) return;
    material.side = SIDES[state.side];
    // The side is compiled into the shader.
    material.needsUpdate = true;
  },
  triangleTest: () => intersectMollerTrumbore,
  controls: {
    isSwapped: {
      kind: 'toggle',
      label: 'Swap b and c',
      read: ({ a, b, c }) => cross(subtract(b, a), subtract(c, a)).z < 0,
      write: (_, { b, c }) => ({ b: c, c: b }),
    },
    side: {
      kind: 'choice',
      label: "The material's side",
      options: { front: 'FrontSide', double: 'DoubleSide' },
    },
    unknown: { kind: 'choice', label: 'Solve for', options: { u: 'u', v: 'v', t: 't' } },
    halvings: { kind: 'slider', label: 'Times halved', min: 0, max: 14, step: 1 },
  },

  values(frame) {
    const solution = solved(frame);
    const { hit } = frame.trace;
    const theirs = frame.reference.hit;
    const isOurs = hit?.meshIndex === 0;
    const uv = isOurs ? blendCorners(CORNER_UVS, hit.u, hit.v) : null;
    return {
      mt: solution && { ...solution, side: solution.det > 0 ? 'the front' : 'the back' },
      weights: kit.compare(
        isOurs ? kit.vec2(hit.u, hit.v) : null,
        theirs?.meshIndex === 0 ? kit.vec2(theirs.u, theirs.v) : null,
      ),
      uvs: kit.compare(
        uv && kit.vec2(uv.x, uv.y),
        theirs?.meshIndex === 0 ? theirs.textureUv : null,
      ),
    };
  },

  steps: {
    walk: {
      readout: numbers(({ u, v }) => ({ u, v })),
      draw: (frame) => ({ ...withCorners(frame, walk(frame)), focus: frame.scene.extent }),
    },
    weights: {
      set: { orbit: { azimuth: 34, elevation: 12 } },
      readout: numbers(({ weightOfA, u, v }) => ({
        'Weight of a': weightOfA,
        'Of b': u,
        'Of c': v,
      })),
      draw: (frame) => ({ ...withCorners(frame, pulls(frame)), focus: frame.scene.extent }),
    },
    inside: {
      readout: numbers(({ u, v }) => ({ u, v })),
      draw(frame) {
        const { a, b, c, revealed } = frame.state;
        const solution = solved(frame);
        const ghost =
          revealed &&
          kit.area([b, add(b, subtract(c, a)), c], {
            tone: 'wrong',
            shape: 'wrong',
            opacity: 0.18,
          });
        return {
          ...withCorners(frame, [ghost, walk(frame)]),
          diagram: weightDiagram(solution && kit.vec2(solution.u, solution.v), revealed),
        };
      },
    },
    equation: {
      // From this side the legs make an open loop, which leaves each one room for its label.
      set: { pixel: kit.vec2(500, 210), orbit: { azimuth: 42, elevation: 10 } },
      readout: numbers(({ u, v, t }) => ({ u, v, t })),
      draw(frame) {
        const { a, eye } = frame.state;
        const solution = solved(frame);
        return withRay(frame, walk(frame, ['u e₁', 'v e₂']), [
          kit.measure(a, eye, 'o − a', { tone: 'ink', shape: 'to-origin', size: 2.5, side: 's' }),
          solution &&
            kit.measure(solution.fromT, eye, '−t d', {
              tone: 'world',
              shape: 'ray',
              size: 3.5,
              side: 'n',
            }),
        ]);
      },
    },
    normal: {
      set: { orbit: { azimuth: 40, elevation: 30 } },
      readout: numbers(({ e1, e2, d, n2 }) => ({
        'e₁ · n₂': dot(e1, n2),
        'e₂ · n₂': dot(e2, n2),
        'd · n₂': dot(d, n2),
      })),
      draw(frame) {
        const solution = solved(frame);
        return {
          ...withRay(frame, edges(frame), [
            referencePlane(frame),
            solution && crossMarks(solution.fromT, solution),
          ]),
          focus: [...frame.scene.extent, vec3(-2.5, -0.5, 7.5), vec3(-2.5, 4.75, 7.5)],
        };
      },
    },
    solve: {
      readout: numbers((solution) => ratioOf(solution, 'u')),
      draw: (frame) => edgeOn(frame, 'u'),
    },
    'v-and-t': {
      readout: numbers((solution, frame) => ratioOf(solution, frame.state.unknown)),
      draw: (frame) => edgeOn(frame, frame.state.unknown),
    },
    'moller-trumbore': {
      set: { orbit: { azimuth: 52, elevation: 20 } },
      draw(frame) {
        const solution = solved(frame);
        const { a, eye } = frame.state;
        const middle = solution && kit.blend(eye, solution.fromT, 0.55);
        return withCorners(frame, walk(frame), [
          kit.line([a, eye], { tone: 'ink', shape: 'to-origin', size: 1.5, dashed: true }),
          middle &&
            kit.label(middle, `t = ${kit.formatNumber(solution.t, 2)}`, {
              tone: 'world',
              shape: 'ray',
              side: 'n',
            }),
        ]);
      },
    },
    tiny: {
      set: { orbit: { azimuth: 40, elevation: 20 } },
      readout: toleranceReadout,
      draw: (frame) => ({
        ...withRay(frame, null, determinantBox(frame)),
        focus: frame.scene.extent,
      }),
    },
    twice: {
      readout: (frame) => ({
        'The two points differ by': kit.compare(
          solved(frame)?.fromT ?? null,
          solved(frame)?.fromUv ?? null,
        ).gap,
      }),
      draw(frame) {
        const solution = solved(frame);
        const named = (name: string, point: Vec3, style: kit.LabelStyle): kit.Marks<Vec3> =>
          kit.label(point, `${name} ${kit.formatVector(point, 2)}`, style);
        const marks = solution && [
          kit.ring(solution.fromUv, { tone: 'object', shape: 'from-uv', size: 11 }),
          kit.dot(solution.fromT, { tone: 'world', shape: 'from-t' }),
          named('from t', solution.fromT, { tone: 'world', shape: 'from-t', side: 'ne' }),
          named('from u, v', solution.fromUv, { tone: 'object', shape: 'from-uv', side: 'se' }),
        ];
        return {
          camera: kit.onScreen(frame, [kit.cornerHandles(frame.state), walk(frame)]),
          focus: frame.scene.extent,
          observer: [kit.worldRay(frame), kit.cornerHandles(frame.state), marks],
        };
      },
    },
    sides: {
      set: { side: 'front', orbit: { azimuth: 50, elevation: 16 } },
      draw(frame) {
        const { a, b, c } = frame.state;
        const centre = blendCorners({ a, b, c }, 1 / 3, 1 / 3);
        const front = scale(normalize(cross(subtract(b, a), subtract(c, a))), 2);
        const round = windingArrows([a, b, c], { tone: 'ink', shape: 'winding', haloed: true });
        const normal = kit.measure(centre, add(centre, front), 'front', {
          tone: 'object',
          haloed: true,
          shape: 'front',
          size: 3,
          side: 'n',
        });
        return {
          ...withCorners(frame, round, normal),
          focus: [...frame.scene.extent, vec3(0, 1.5, 3)],
        };
      },
    },
    texture: {
      scene: TEXTURED_TRIANGLE,
      readout: numbers(({ u, v }) => ({ 'Our u': u, 'Our v': v })),
      draw(frame) {
        const { hit } = frame.trace;
        return {
          ...withCorners(frame, null),
          diagram: textureDiagram(
            hit?.meshIndex === 0 ? blendCorners(CORNER_UVS, hit.u, hit.v) : null,
          ),
        };
      },
    },
  },
});
