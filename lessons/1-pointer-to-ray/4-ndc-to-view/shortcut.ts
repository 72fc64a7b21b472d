// Drawings of the shortcut: where it comes from, and the cameras that defeat it.
import * as kit from '#kit/figure';
import { ndcToViewDirection, scale, vec3, viewToWorldRay, type Vec3 } from '#picker';
import { halfHeightAtDepthOne } from './sideView.ts';

const BOX_DEPTH = 2.8;

export function shortcutOf({ trace, camera }: kit.Frame): Vec3 {
  return ndcToViewDirection(trace.ndc, camera.projection);
}

function wrongDirection(frame: kit.Frame, direction: Vec3, text: string): kit.BothViews {
  const worldRay = viewToWorldRay({ origin: kit.ORIGIN, direction }, frame.camera.worldFromView);
  return kit.wrongRay(frame, worldRay, text);
}

/** The angle at the eye, between the middles of the frustum's top and bottom. */
export function fieldOfView(frame: kit.Frame): kit.Marks<Vec3> {
  const { eye, fov } = frame.state;
  const half = Math.atan(halfHeightAtDepthOne(frame.state));
  const arc = kit
    .arc(kit.vec2(0, 0), 2.2, half, -half)
    .map(({ x, y }) => kit.fromView(frame, vec3(0, y, -x)));
  const style = { tone: 'ink', shape: 'angle', size: 1.75 } as const;
  return [
    kit.area([eye, ...arc], { ...style, opacity: 0.08 }),
    kit.outline([eye, ...arc], style),
    kit.label(arc[0] ?? eye, `${kit.formatNumber(fov, 0)}°`, { ...style, side: 'n' }),
  ];
}

/** A close look at the picture, standing at depth 1. */
export function atDepthOne(frame: kit.Frame): kit.Drawing {
  const { direction } = frame.trace.viewRay;
  const { revealed } = frame.state;
  const mistake = { ...direction, x: frame.trace.ndc.x * halfHeightAtDepthOne(frame.state) };
  const at = (x: number, y: number): Vec3 => kit.fromView(frame, vec3(x, y, -1));
  const point = at(direction.x, direction.y);
  const corner = ndcToViewDirection(kit.vec2(1, 1), frame.camera.projection);
  const side = { tone: 'view', size: 2 } as const;
  const wrong = { tone: 'wrong', shape: 'wrong' } as const;
  const marks = [
    kit.line([frame.state.eye, at(0, 0)], { tone: 'muted', size: 1.5, dashed: true }),
    kit.arrow(frame.state.eye, point, { tone: 'view', shape: 'view-ray', size: 3.5 }),
    kit.label(point, kit.formatVector(direction, 2), {
      tone: 'view',
      shape: 'view-ray',
      side: 'e',
    }),
    kit.measure(at(0, 0), at(direction.x, 0), 'x', { ...side, shape: 'x', side: 'n' }),
    kit.measure(at(direction.x, 0), point, 'y', { ...side, shape: 'y', side: 'e' }),
    kit.measure(at(0, 0.7 * corner.y), at(corner.x, 0.7 * corner.y), 'aspect × h', {
      tone: 'ink',
      shape: 'half-width',
      size: 1.75,
      side: 'n',
    }),
    revealed && [
      kit.ring(at(mistake.x, mistake.y), wrong),
      kit.label(at(mistake.x, mistake.y), 'no aspect', { ...wrong, side: 's' }),
    ],
  ];
  return {
    ...kit.closeUp(frame, marks, { tone: 'ndc', shape: 'plane' }),
    camera: [kit.ndcLabel(frame), revealed && wrongDirection(frame, mistake, 'no aspect').camera],
  };
}

export function parallelRays(frame: kit.Frame): kit.Drawing {
  const { projection } = frame.camera;
  const wrong = frame.state.revealed ? wrongDirection(frame, shortcutOf(frame), 'shortcut') : null;
  // Cut short before the table, which would hide its far end.
  const box = kit.closedFrustum(
    { ...frame, state: { ...frame.state, far: BOX_DEPTH } },
    { tone: 'view', shape: 'frustum', size: 1.5 },
  );
  const neighbours = [-0.8, -0.4, 0, 0.4, 0.8].map((y) => {
    const ndc = kit.vec2(frame.trace.ndc.x, y);
    const ends = [0, BOX_DEPTH].map((depth) => kit.atDepth(frame, ndc, depth));
    const fanned = kit.fromView(frame, scale(ndcToViewDirection(ndc, projection), 1.6));
    const thin = { size: 1.25, opacity: 0.55 };
    return [
      kit.line(ends, { ...thin, tone: 'world', shape: 'ray' }),
      wrong && kit.line([frame.state.eye, fanned], { ...thin, tone: 'wrong', shape: 'wrong' }),
    ];
  });
  return kit.wholePick(frame, {
    camera: [kit.ndcLabel(frame), wrong?.camera ?? null],
    observer: [box, neighbours, wrong?.observer ?? null],
  });
}

export function lopsidedFrustum(frame: kit.Frame): kit.Drawing {
  const wrong = wrongDirection(frame, shortcutOf(frame), 'shortcut');
  const ahead = kit.fromView(frame, vec3(0, 0, -BOX_DEPTH));
  const style = { tone: 'muted', shape: 'ahead' } as const;
  return kit.wholePick(frame, {
    camera: [kit.ndcLabel(frame), wrong.camera],
    observer: [
      kit.arrow(frame.state.eye, ahead, { ...style, size: 1.75 }),
      kit.label(ahead, 'straight ahead', { ...style, side: 'n' }),
      wrong.observer,
    ],
  });
}
