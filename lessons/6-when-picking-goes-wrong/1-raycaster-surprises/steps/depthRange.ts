import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import { length, pointAt, vec3, type Vec2, type Vec3 } from '#picker';
import { errorMap } from '../errorMap.ts';
import { fitDepthRange } from '../fixes/depthRange.ts';
import type { Surprise, Topic, Verdict } from '../surprise.ts';
import { ball, meshIn, sceneWith, teapot } from '../scenes.ts';
import { DRAWN, nameOf, pointerLabel, theirStyle, theirText } from '../shapes.ts';
import { Slice } from '../slice.ts';
import type { Frame } from '../state.ts';

/** The diagram's half width and greatest depth. */
const [REACH, DEEPEST] = [7.4, 7.6];
const PERSPECTIVE = { orthographic: false, near: 3 };
const ON_THE_BALL = { ...PERSPECTIVE, pixel: vec2(200, 140) };

/** Its shadow would give it away where it is not drawn. */
function floatingBall(at: Vec3, radius: number): kit.Model {
  return Object.assign(ball(at, radius), { castShadow: false, receiveShadow: false });
}

/** All of it is less than 3 deep, and more than 3 from the eye. */
const tooNear = (): kit.Model => floatingBall(vec3(-2.4, 0.72, 2.6), 0.45);

const fixed: Surprise['fixed'] = ({ caster, camera, objects }) => {
  fitDepthRange(caster, camera);
  return caster.intersectObjects(objects);
};

const SURPRISES: Record<string, Surprise> = {
  default: { label: 'Defaults', set: ON_THE_BALL, build: tooNear, fixed },
  copied: {
    label: 'Copied',
    set: { ...PERSPECTIVE, pixel: kit.RUNNING_EXAMPLE.pixel },
    build: tooNear,
    broken({ caster, camera, objects }) {
      caster.near = camera.near;
      caster.far = camera.far;
      return caster.intersectObjects(objects);
    },
    fixed,
  },
  behind: {
    label: 'Orthographic',
    set: { orthographic: true, near: -3, pixel: vec2(540, 150) },
    build: () => floatingBall(vec3(3.2, 1.2, 6.5), 1.1),
    fixed,
  },
};

/** The slab between the near and far planes. */
function drawnRange({ state: { near, far } }: Frame): kit.Marks<Vec2> {
  const style = { tone: 'view', shape: 'planes', size: 2 } as const;
  const slab = kit.rectangle(vec2(-REACH, near), { width: 2 * REACH, height: far - near });
  return [
    kit.area(slab, { ...style, opacity: 0.09 }),
    [near, far].map((depth) => kit.line([vec2(-REACH, depth), vec2(REACH, depth)], style)),
    kit.label(vec2(-REACH, near), `near plane: ${kit.formatNumber(near)}`, {
      ...style,
      side: 'se',
    }),
    kit.label(vec2(0, far), `far plane: ${kit.formatNumber(far)}`, { ...style, side: 'n' }),
  ];
}

/** The part of the ray that Raycaster searches. Its ends lie on circles about the eye. */
function searchedRange(frame: Frame, { raycaster }: Verdict, slice: Slice): kit.Marks<Vec2> {
  const { ray, near, far } = raycaster;
  const { isFixed, orthographic } = frame.state;
  const style = { tone: isFixed ? 'world' : 'wrong', shape: 'searched' } as const;
  const ends = [near, Math.min(far, 4 * REACH)].map((t) => slice.place(pointAt(ray, t)));
  // Beside the ray, since red over green makes mud.
  const [from, to] = [0, 1].map((t) => slice.place(pointAt(ray, t))) as [Vec2, Vec2];
  const gap = to.x < from.x ? -0.3 : 0.3;
  const bar = ends.map(({ x, y }) => vec2(x + gap * (to.y - from.y), y - gap * (to.x - from.x)));
  const hasCircles = Number.isFinite(far) && !orthographic;
  const top = vec2(0.35 * far, Math.sqrt(1 - 0.35 ** 2) * far);
  const [start = from, end = to] = bar;
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const nearStart = kit.blend(start, end, Math.min(0.5, 1 / length));
  return [
    kit.label(nearStart, 'searched', { ...style, side: gap < 0 ? 'sw' : 'se' }),
    kit.line(bar, { ...style, size: 4 }),
    hasCircles && [
      [near, far].map((radius) =>
        kit.line(kit.arc(vec2(0, 0), radius, 0, Math.PI), { ...style, size: 1.5, dashed: true }),
      ),
      !isFixed && kit.label(top, `distance ${kit.formatNumber(far)}`, { ...style, side: 'ne' }),
    ],
  ];
}

/** The right-angled triangle of depth and distance. */
function triangleTo(hit: Vec2): kit.Marks<Vec2> {
  const [eye, foot] = [vec2(0, 0), vec2(0, hit.y)];
  const depth = { tone: 'view', shape: 'depth', size: 2 } as const;
  const angle = kit.arc(eye, 1.6, Math.PI / 2, Math.atan2(hit.y, hit.x));
  return [
    kit.arrow(eye, foot, depth),
    kit.label(vec2(0, 0.8 * hit.y), `depth ${kit.formatNumber(hit.y, 2)}`, {
      ...depth,
      side: hit.x < 0 ? 'e' : 'w',
    }),
    kit.line(angle, { tone: 'ink', shape: 'angle', size: 1.5 }),
    kit.label(kit.blend(eye, angle[angle.length >> 1] ?? eye, 0.72), 'θ', {
      tone: 'ink',
      shape: 'angle',
      side: 'c',
    }),
  ];
}

function diagramOf(frame: Frame, verdict: Verdict): kit.Diagram {
  const { state, trace } = frame;
  const slice = new Slice(frame);
  const [drawn, theirs] = [verdict.drawn, verdict.theirHits[0]].map(
    (hit) => hit && slice.place(hit.point),
  );
  // Raycaster's own ray, since the fix may move its origin.
  const ray = [0, 4 * REACH].map((t) => slice.place(pointAt(verdict.raycaster.ray, t)));
  const origin = slice.place(verdict.raycaster.ray.origin);
  const camera = { tone: 'view', shape: 'eye' } as const;
  const plane = [vec2(-REACH, 0), vec2(REACH, 0)];
  return {
    title: 'A slice along the ray',
    topLeft: vec2(-REACH, DEEPEST),
    bottomRight: vec2(REACH, Math.min(0, state.near) - 0.8),
    marks: [
      drawnRange(frame),
      [...frame.models, meshIn(verdict.subject)].map((model) =>
        kit.segments(slice.cut(model), { tone: 'muted', size: 2 }),
      ),
      searchedRange(frame, verdict, slice),
      kit.line(ray, { tone: 'world', shape: 'ray', size: 3 }),
      state.orthographic
        ? kit.line(plane, { ...camera, size: 1.5, dashed: true })
        : triangleTo(drawn ?? theirs ?? slice.place(kit.atDepth(frame, trace.ndc, state.far))),
      kit.dot(origin, camera),
      kit.label(origin, state.orthographic ? 'the ray starts' : 'eye', { ...camera, side: 'se' }),
      theirs ? kit.ring(theirs, { ...theirStyle(verdict), size: 10 }) : null,
      kit.label(theirs ?? drawn ?? origin, theirText(verdict), {
        ...theirStyle(verdict),
        side: 'se',
      }),
      drawn
        ? [
            kit.dot(drawn, DRAWN),
            kit.label(drawn, `drawn: ${nameOf(verdict.drawn)}`, { ...DRAWN, side: 'n' }),
          ]
        : null,
    ],
  };
}

export const DEPTH_RANGE: Topic = {
  scene: sceneWith(
    () => [
      ...kit.WALL.build().filter(({ name }) => name === 'wall' || name === 'cone'),
      // It stops short of the near plane.
      kit.slab('floor', vec3(13, 0.25, 2.15), vec3(0, -2.125, 0.825), 1),
      teapot(vec3(1.4, -2, 0.95), 0.7),
    ],
    kit.WALL,
  ),
  set: { ...kit.RUNNING_EXAMPLE, ...ON_THE_BALL, far: 6 },
  choice: 'range',
  surprises: SURPRISES,

  values({ state, trace }) {
    const stretch = length(trace.viewRay.direction);
    return { stretch, farDistance: state.far * stretch };
  },

  draw: (frame, verdict) => ({
    camera: [errorMap(frame, verdict), pointerLabel(frame, verdict)],
    diagram: diagramOf(frame, verdict),
  }),
};
