import * as kit from '#kit/figure';
import { add, cross, dot, normalize, pointAt, scale, vec3, type Vec3 } from '#picker';
import { argumentsFor, cardsIn, type Hit, type Plane } from './given.ts';
import { lineageOf, sideOf } from './slips.ts';

const BEHIND_THE_TEAPOT = vec3(0.55, 0.5, -0.5);

/** An upright square about `centre`, at right angles to `normal`. Its top corners come first. */
function square(centre: Vec3, normal: Vec3, half: number): Vec3[] {
  const right = normalize(cross(normal, kit.UP));
  const up = normalize(cross(right, normal));
  return kit.NDC_CORNERS.map(({ x, y }) =>
    add(centre, add(scale(right, half * x), scale(up, half * y))),
  );
}

function pane(centre: Vec3, normal: Vec3, half: number, style: kit.Style): kit.Marks<Vec3> {
  const corners = square(centre, normal, half);
  return [kit.area(corners, style), kit.outline(corners, { ...style, size: 1.5, opacity: 1 })];
}

const maskText = (mask: number): string => `mask ${mask.toString(2).padStart(3, '0')}`;

/** What the reader cannot see from a card's place. */
function captionOf({ id, object }: Hit): string {
  const hiddenAt = lineageOf(object).findIndex(({ visible }) => !visible);
  const hidden = ['hidden', 'parent hidden'][hiddenAt] ?? (hiddenAt > 0 && 'ancestor hidden');
  const notes = [hidden, object.layers !== 1 && maskText(object.layers)].filter(Boolean);
  return notes.length > 0 ? `${String(id)}: ${notes.join(', ')}` : String(id);
}

/** Above and below by turns, so that neighbours have room. */
function caption(hit: Hit): kit.Marks<Vec3> {
  const isAbove = hit.id % 2 === 1;
  const edge = add(hit.point, vec3(0, isAbove ? 0.22 : -0.22, 0));
  return kit.label(edge, captionOf(hit), { tone: 'object', side: isAbove ? 'n' : 's' });
}

function clippingPlane({ trace: { worldRay } }: kit.Frame, plane: Plane): kit.Marks<Vec3> {
  const t = -sideOf(worldRay.origin, plane) / dot(plane.normal, worldRay.direction);
  if (!Number.isFinite(t)) return null;
  const centre = pointAt(worldRay, t);
  const top = add(centre, vec3(0, 0.6, 0));
  const style = { tone: 'first', size: 2 } as const;
  return [
    pane(centre, plane.normal, 0.6, { ...style, opacity: 0.1 }),
    kit.arrow(top, add(top, scale(plane.normal, 0.4)), style),
    kit.label(top, 'clipping plane', { ...style, side: 'n' }),
  ];
}

const step: kit.Step<kit.PracticeState> = {
  ...kit.loneModelStep({ orbit: { azimuth: 74, elevation: 16 } }, () => kit.teapot(kit.ORIGIN, 1)),

  draw(frame) {
    const { state, trace } = frame;
    const [hits, camera, planes] = argumentsFor(state, cardsIn(state));
    const view = { tone: 'view', side: 'n' } as const;
    const limits = Object.entries({ near: state.near, far: state.far }).map(([name, depth]) => {
      const centre = kit.atDepth(frame, trace.ndc, depth);
      return [
        pane(centre, camera.forward, 0.4, { ...view, opacity: 0.1 }),
        kit.label(add(centre, vec3(0, 0.4, 0)), name, view),
      ];
    });
    const points = hits.map(({ point }) => point);
    return {
      focus: [
        state.eye,
        ...points,
        trace.hit?.worldPoint ?? state.target,
        BEHIND_THE_TEAPOT,
      ].flatMap((point) =>
        kit.boxCorners(add(point, vec3(-0.3, -0.7, -0.3)), add(point, vec3(0.3, 0.7, 0.3))),
      ),
      observer: [
        kit.worldRay(frame),
        kit.line([state.eye, ...points], { tone: 'world', size: 3.5 }),
        limits,
        planes.map((plane) => clippingPlane(frame, plane)),
        hits.map((hit) => [
          pane(hit.point, camera.forward, 0.2, { tone: 'object', opacity: 0.25 }),
          kit.dot(hit.point, { tone: 'ink', size: 4 }),
          caption(hit),
        ]),
        kit.label(add(state.eye, vec3(0, 0.25, 0)), maskText(camera.layers), view),
      ],
    };
  },
};

export default step;
