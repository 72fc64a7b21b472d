// One drawing for each step.
import * as kit from '#kit/figure';
import {
  add,
  distance,
  divideByW,
  holds,
  ndcToScreen,
  pointAt,
  vec3,
  type Vec2,
  type Vec3,
} from '#picker';
import { centreOf, FOOT_UNITS } from './board/layout.ts';
import { crosshairPixel } from './game/firstPerson.ts';
import { worldRayAt } from './game/picking.ts';
import { grabMarks, naiveGhost, planeMarks } from './marks/carry.ts';
import { ghost } from './marks/ghost.ts';
import { marqueeFrustum, marqueeOnScreen, mirroredFrustum } from './marks/marquee.ts';
import { strayDiagram } from './marks/stray.ts';
import { hoveredIn, overhead, selectedNames, underfoot, WRONG, type Frame } from './marks/units.ts';
import { balloonInClip, carryIn, centrePixel, marqueeIn } from './readings.ts';

const HOVER = { tone: 'first', shape: 'hover' } as const;
const RAY = { tone: 'world', shape: 'ray', size: 3 } as const;

/** The selection, any marquee that is being drawn, and these marks. */
function onCamera(frame: Frame, marks: kit.Marks<Vec3>): kit.Marks<Vec2> {
  const { gesture, evidence } = frame.state;
  return [
    gesture.phase === 'dragging' && evidence.marquee && marqueeOnScreen(evidence.marquee),
    kit.onScreen(frame, [marks, selectedNames(frame)]),
  ];
}

export function drawHover(frame: Frame): kit.Drawing {
  const unit = hoveredIn(frame);
  const name = unit && underfoot(frame.state.game.places[unit], `hover: ${unit}`, HOVER);
  return kit.wholePick(frame, { camera: onCamera(frame, name) });
}

export function drawStray(frame: Frame): kit.Drawing {
  return { camera: onCamera(frame, null), diagram: strayDiagram(frame.state.stray) };
}

/** The marquee in both views, under a step's own marks. */
function withMarquee(
  frame: Frame,
  camera: kit.Marks<Vec2>,
  observer: kit.Marks<Vec3>,
): kit.Drawing {
  const { game, evidence } = frame.state;
  const corners = evidence.marquee;
  return {
    focus: [...frame.scene.extent, add(game.places.balloon, vec3(0, 1.2, 0.6))],
    camera: [corners && marqueeOnScreen(corners), camera],
    observer: [corners ? marqueeFrustum(frame, corners) : kit.frustum(frame), observer],
  };
}

export function drawMarquee(frame: Frame): kit.Drawing {
  return withMarquee(frame, kit.onScreen(frame, selectedNames(frame)), null);
}

export function drawCentres(frame: Frame): kit.Drawing {
  const { game, eye } = frame.state;
  const style = { tone: 'world', shape: 'centres' } as const;
  const centres = FOOT_UNITS.map((unit) => centreOf(game.places[unit]));
  const dots = centres.map((centre) => kit.dot(centre, style));
  const pixels = [
    overhead(game.places.knight, `knight ${centrePixel(frame, 'knight')}`, { tone: 'screen' }),
    underfoot(game.places.guard, `guard ${centrePixel(frame, 'guard')}`, { tone: 'screen' }),
  ];
  return withMarquee(frame, kit.onScreen(frame, [dots, pixels]), [
    dots,
    centres.map((centre) => kit.line([centre, eye], { ...style, size: 1.5, dashed: true })),
  ]);
}

export function drawCorners(frame: Frame): kit.Drawing {
  const corners = frame.state.evidence.marquee;
  const marquee = marqueeIn(frame);
  const style = { tone: 'screen', shape: 'marquee' } as const;
  const ordered = { tone: 'ink', shape: 'ordered' } as const;
  return withMarquee(
    frame,
    corners &&
      marquee && [
        kit.arrow(corners.start, corners.end, { ...style, size: 1.5, dashed: true }),
        kit.label(corners.start, `a ${kit.formatPixel(corners.start)}`, { ...style, side: 'ne' }),
        kit.label(corners.end, `b ${kit.formatPixel(corners.end)}`, { ...style, side: 's' }),
        kit.dot(marquee.min, ordered),
        kit.label(marquee.min, 'min', { ...ordered, side: 'nw' }),
        kit.dot(marquee.max, ordered),
        kit.label(marquee.max, 'max', { ...ordered, side: 'se' }),
      ],
    null,
  );
}

export function drawBehind(frame: Frame): kit.Drawing {
  const { game, size, evidence, revealed } = frame.state;
  const marquee = marqueeIn(frame);
  // The divide alone, with no check on w.
  const mirrored = ndcToScreen(divideByW(balloonInClip(frame)), size);
  const fate = marquee && holds(marquee, mirrored) ? 'balloon: inside!' : 'balloon';
  return withMarquee(
    frame,
    revealed && [kit.ring(mirrored, WRONG), kit.label(mirrored, fate, { ...WRONG, side: 's' })],
    [
      evidence.marquee && revealed && mirroredFrustum(frame, evidence.marquee),
      overhead(game.places.balloon, 'balloon', { tone: 'ink', shape: 'balloon' }),
    ],
  );
}

/** How much of the method a step has reached. */
export type CarryStage = 'jump' | 'plane' | 'offset';

export function drawCarry(frame: Frame, shows: CarryStage): kit.Drawing {
  const { eye, carriesNaively } = frame.state;
  const carry = carryIn(frame);
  const focus = kit.boxCorners(vec3(-2, 0, -0.5), vec3(2, 0.9, 2));
  if (!carry) return kit.wholePick(frame, { camera: onCamera(frame, null), focus });

  const { naive, onPlane, to } = carry;
  const differs = shows === 'offset' && naive && !carriesNaively && distance(naive, to) > 0.01;
  const before = { tone: 'muted', shape: 'before', size: 1.5 } as const;
  const plane = shows !== 'jump' && planeMarks(carry.grab.plane.point);
  const marks = [
    ghost(carry.from, eye, before),
    differs && naiveGhost(naive, eye),
    shows === 'jump'
      ? [underfoot(carry.from, 'at the press', before), naiveGhost(onPlane, eye)]
      : grabMarks(carry, shows === 'offset'),
  ];
  return {
    focus,
    camera: kit.onScreen(frame, [shows === 'plane' && kit.withoutLabels(plane), marks]),
    observer: [
      plane,
      kit.line([eye, onPlane], RAY),
      differs && kit.line([onPlane, naive], { ...WRONG, size: 2, dashed: true }),
      marks,
    ],
  };
}

export function drawKeys(frame: Frame): kit.Drawing {
  const { game, eye } = frame.state;
  const { focused } = game;
  const style = { tone: 'first', shape: 'focus' } as const;
  const name = focused && overhead(game.places[focused], `focus: ${focused}`, style);
  const outline = focused && ghost(game.places[focused], eye, style);
  return {
    focus: frame.scene.extent,
    camera: onCamera(frame, [outline, name]),
    observer: [kit.worldRay(frame), name],
  };
}

export function drawCrosshair(frame: Frame): kit.Drawing {
  const { state, trace } = frame;
  const centre = crosshairPixel(state.size);
  const worldRay = worldRayAt(state, centre);
  const style = { tone: 'ndc', shape: 'crosshair', haloed: true } as const;
  const along = ({ x, y }: Vec2, reach: number): Vec2 =>
    kit.vec2(centre.x + reach * x, centre.y + reach * y);
  const arms = [kit.vec2(1, 0), kit.vec2(0, 1), kit.vec2(-1, 0), kit.vec2(0, -1)];
  const frozen = kit.wrongPixel(frame, state.pixel, 'frozen pointer');
  return {
    focus: [...frame.scene.extent, add(state.eye, vec3(0, 0.3, 0.5))],
    camera: [
      arms.map((arm) => kit.line([along(arm, 9), along(arm, 32)], { ...style, size: 3 })),
      kit.label(kit.vec2(centre.x + 32, centre.y), 'NDC (0, 0)', { ...style, side: 'e' }),
      frozen.camera,
    ],
    observer: [
      kit.frustumEdges(frame, 0, state.near, { tone: 'view', size: 1.5 }),
      kit.nearPicture(frame),
      kit.line([state.eye, trace.hit?.worldPoint ?? pointAt(worldRay, 6)], RAY),
      kit.hitPoint(frame),
      frozen.observer,
    ],
  };
}
