import { DoubleSide, FrontSide } from 'three';
import * as kit from '#kit/figure';
import {
  add,
  blendCorners,
  cross,
  dot,
  intersectMollerTrumbore,
  normalize,
  pointAt,
  scale,
  solveForWeights,
  subtract,
  transformRay,
  vec3,
  type Vec3,
} from '#picker';
import { crossMarks } from './crossMarks.ts';
import { CORNER_UVS, TEXTURED_TRIANGLE, textureDiagram } from './texture.ts';
import { weightDiagram } from './weightDiagram.ts';
import { windingArrows } from '#shared/winding.ts';

const SIDES = { front: FrontSide, double: DoubleSide };

const state = { ...kit.AT_THE_TRIANGLE, side: 'double' as keyof typeof SIDES };
type Frame = kit.Frame<typeof state>;

/** The direction is left at depth 1, not normalised, so that the example's numbers are round. */
const solved = kit.perFrame(({ state: { a, b, c }, camera, trace }: Frame) => {
  const ray = transformRay(camera.worldFromView, trace.viewRay);
  const solution = solveForWeights(ray, a, b, c);
  return (
    solution && {
      ...solution,
      d: ray.direction,
      fromT: pointAt(ray, solution.t),
      fromUv: blendCorners({ a, b, c }, solution.u, solution.v),
    }
  );
});

/** The walk from a to the point: u of one edge, then v of the other. */
function walk(frame: Frame): kit.Marks<Vec3> {
  const solution = solved(frame);
  if (!solution) return null;
  const { a } = frame.state;
  const { u, v, e1, fromUv } = solution;
  const turn = add(a, scale(e1, u));
  return [
    kit.measure(a, turn, `u = ${kit.formatNumber(u, 2)}`, {
      tone: 'first',
      haloed: true,
      shape: 'u',
      size: 3.5,
      side: 's',
    }),
    kit.measure(turn, fromUv, `v = ${kit.formatNumber(v, 2)}`, {
      tone: 'second',
      haloed: true,
      shape: 'v',
      size: 3.5,
      side: 'e',
    }),
  ];
}

function edges({ state: { a, b, c } }: Frame): kit.Marks<Vec3> {
  return [
    kit.measure(a, b, 'e₁', { tone: 'first', haloed: true, shape: 'e1', size: 3, side: 's' }),
    kit.measure(a, c, 'e₂', { tone: 'second', haloed: true, shape: 'e2', size: 3, side: 'w' }),
  ];
}

/** Both views show the triangle and `marks`. */
function withCorners(
  frame: Frame,
  marks: kit.Marks<Vec3>,
  outsideOnly: kit.Marks<Vec3> = null,
): kit.Drawing {
  const all = [kit.cornerHandles(frame.state), marks];
  return kit.wholePick(frame, { camera: kit.onScreen(frame, all), observer: [all, outsideOnly] });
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
  },

  values(frame) {
    const solution = solved(frame);
    const { hit } = frame.trace;
    const theirs = frame.reference.hit;
    const isOurs = hit?.meshIndex === 0;
    const uv = isOurs ? blendCorners(CORNER_UVS, hit.u, hit.v) : null;
    return {
      mt: solution && {
        ...solution,
        w: 1 - solution.u - solution.v,
        topOfU: dot(solution.toOrigin, solution.n2),
        topOfV: dot(solution.d, solution.n1),
        topOfT: dot(solution.e2, solution.n1),
        side: solution.det > 0 ? 'the front' : 'the back',
      },
      bothPoints: kit.compare(solution?.fromT ?? null, solution?.fromUv ?? null),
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
    weights: {
      draw: (frame) => ({ ...withCorners(frame, walk(frame)), focus: frame.scene.extent }),
    },
    inside: {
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
    solve: {
      set: { orbit: { azimuth: -38, elevation: 24 } },
      draw(frame) {
        const { a, eye } = frame.state;
        const solution = solved(frame);
        const inBothViews = [kit.cornerHandles(frame.state), edges(frame)];
        return {
          camera: kit.onScreen(frame, inBothViews),
          focus: [subtract(eye, vec3(0, 0.3, 0)), ...frame.scene.extent],
          observer: [
            kit.worldRay(frame),
            inBothViews,
            kit.measure(a, eye, 'o − a', { tone: 'ink', shape: 'to-origin', size: 2.5, side: 's' }),
            solution && crossMarks(solution.fromT, solution),
          ],
        };
      },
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
    twice: {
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
