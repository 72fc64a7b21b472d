// One drawing for each step.
import * as kit from '#kit/figure';
import {
  add,
  distance,
  holds,
  isInMarquee,
  marqueeBetween,
  ndcToScreen,
  pointAt,
  transformPoint,
  vec3,
  type Vec2,
  type Vec3,
} from '#picker';
import { centreOf, FOOT_UNITS } from './board/layout.ts';
import { crosshairPixel } from './game/firstPerson.ts';
import { clipFromWorldOf, worldRayAt } from './game/picking.ts';
import { grabMarks, naiveGhost, planeMarks, sumsOf } from './marks/carry.ts';
import { ghost } from './marks/ghost.ts';
import { marqueeFrustum, marqueeOnScreen, mirroredFrustum } from './marks/marquee.ts';
import { hoveredIn, overhead, selectedNames, underfoot, WRONG, type Frame } from './marks/units.ts';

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

export function drawMarquee(frame: Frame): kit.Drawing {
  const { state } = frame;
  const { game, size, revealed } = state;
  const corners = state.evidence.marquee;
  const marquee = corners && marqueeBetween(corners.start, corners.end);
  const clipFromWorld = clipFromWorldOf(state);

  const centres = FOOT_UNITS.map((unit) => {
    const centre = centreOf(game.places[unit]);
    const isInside = marquee && isInMarquee(centre, marquee, clipFromWorld, size);
    return kit.dot(centre, { tone: isInside ? 'object' : 'muted', shape: 'centres', size: 4 });
  });

  // The divide alone, with no check on w.
  const { balloon } = game.places;
  const mirrored = ndcToScreen(transformPoint(clipFromWorld, centreOf(balloon)), size);
  const fate = marquee && holds(marquee, mirrored) ? 'balloon: inside!' : 'balloon';
  const corner = { tone: 'screen', shape: 'marquee' } as const;
  return {
    focus: [...frame.scene.extent, add(balloon, vec3(0, 1.2, 0.6))],
    camera: [
      corners && [
        marqueeOnScreen(corners),
        kit.label(corners.start, `a ${kit.formatPixel(corners.start)}`, { ...corner, side: 'ne' }),
        kit.label(corners.end, `b ${kit.formatPixel(corners.end)}`, { ...corner, side: 's' }),
      ],
      kit.onScreen(frame, [centres, selectedNames(frame)]),
      revealed && [kit.ring(mirrored, WRONG), kit.label(mirrored, fate, { ...WRONG, side: 's' })],
    ],
    observer: [
      corners ? marqueeFrustum(frame, corners) : kit.frustum(frame),
      corners && revealed && mirroredFrustum(frame, corners),
      overhead(balloon, 'balloon', { tone: 'ink', shape: 'balloon' }),
    ],
  };
}

export function drawCarry(frame: Frame): kit.Drawing {
  const { eye, evidence, carriesNaively } = frame.state;
  const { carry } = evidence;
  const focus = kit.boxCorners(vec3(-2, 0, -0.5), vec3(2, 0.9, 2));
  const sums = carry && sumsOf(carry);
  if (!carry || !sums) return kit.wholePick(frame, { camera: onCamera(frame, null), focus });

  const { naive, onPlane } = sums;
  const differs = naive && !carriesNaively && distance(naive, sums.to) > 0.01;
  const marks = [
    ghost(carry.from, eye, { tone: 'muted', size: 1.5 }),
    differs && naiveGhost(naive, eye),
    grabMarks(carry),
  ];
  return {
    focus,
    camera: kit.onScreen(frame, marks),
    observer: [
      planeMarks(carry.grab.plane.point),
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
