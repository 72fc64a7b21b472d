// How each step opens. The gestures are played through the game itself.
import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import { add, vec3, type Vec2 } from '#picker';
import { centreOf, HOME_PLACES, type Places, type Unit } from './board/layout.ts';
import { shoot } from './game/firstPerson.ts';
import { pressKey } from './game/keys.ts';
import { clickAt, play } from './game/play.ts';
import { AT_REST, type Change, type Game, type PlayState } from './game/state.ts';

type Move = (state: PlayState) => Change | null;

function after(setting: Change, ...moves: Move[]): PlayState {
  return moves.reduce((state, move) => ({ ...state, ...move(state) }), { ...AT_REST, ...setting });
}

/** The whole pixel at which the unit is drawn, `height` above its base. */
function pixelOn(state: PlayState, unit: Unit, height = 0.25): Vec2 {
  return kit.pixelOn(state, add(state.game.places[unit], vec3(0, height, 0)));
}

function click(unit: Unit, shift = false): Move {
  return (state) => ({
    ...clickAt(state, pixelOn(state, unit), shift),
    pixel: pixelOn(state, unit),
  });
}

function dragAlong(start: Vec2, ...path: Vec2[]): Move[] {
  const end = path.at(-1) ?? start;
  return [
    (state) => play(state, 'press', start),
    ...path.map((pixel) => (state: PlayState) => play(state, 'move', pixel)),
    (state) => ({ ...play(state, 'release', end), pixel: end }),
  ];
}

function standing(places: Partial<Places>): Game {
  return { ...AT_REST.game, places: { ...HOME_PLACES, ...places } };
}

function keys(...pressed: string[]): Move[] {
  return pressed.map((key) => (state) => pressKey(state, key));
}

export const HOVERING = after({}, click('mage'), click('archer', true), (state) => ({
  pixel: pixelOn(state, 'guard'),
}));

const ON_KNIGHT = pixelOn(AT_REST, 'knight');
const besideKnight = (x: number, y: number): Vec2 => vec2(ON_KNIGHT.x + x, ON_KNIGHT.y + y);

/** Out of the tolerance, and back into it. */
export const STRAYED = after({}, ...dragAlong(ON_KNIGHT, besideKnight(7, -4), besideKnight(2, 2)));

export const SWEPT = after(
  { tool: 'marquee', orbit: { azimuth: 72, elevation: 22 } },
  ...dragAlong(vec2(460, 150), vec2(110, 310)),
);

const BEFORE_CARRYING = after({
  tool: 'carry',
  eye: vec3(0.4, 2.9, 5.8),
  target: vec3(0, 0.35, 0.3),
  orbit: { azimuth: -62, elevation: 24 },
  game: standing({
    knight: vec3(-1.3, 0, 1.35),
    mage: vec3(-2, 0, -0.9),
    archer: vec3(-1.15, 0, -0.95),
    guard: vec3(2.4, 0, 0.4),
    scout: vec3(2.45, 0, -0.6),
  }),
});

export const CARRIED = after(
  BEFORE_CARRYING,
  ...dragAlong(pixelOn(BEFORE_CARRYING, 'knight', 0.72), vec2(450, 215)),
);

const KNIGHTS_HEAD = pixelOn(CARRIED, 'knight', 0.72);

/** Dragged by only just enough not to be a click. */
export const JUMPED = after(
  { ...CARRIED, carriesNaively: true },
  ...dragAlong(KNIGHTS_HEAD, vec2(KNIGHTS_HEAD.x + 6, KNIGHTS_HEAD.y)),
);

export const BEHIND_THE_TOWER = after(
  {
    tool: 'carry',
    orbit: { azimuth: 138, elevation: 36 },
    game: standing({ scout: vec3(1.64, 0, -1.7) }),
  },
  ...keys('n', 'n', 'enter', 'p', 'p'),
  (state) => ({ pixel: pixelOn(state, 'scout', 0.5) }),
);

const aimAt =
  (unit: Unit): Move =>
  ({ game }) => ({ target: centreOf(game.places[unit]) });

export const AIMING = after(
  {
    isFirstPerson: true,
    game: standing({
      mage: vec3(-1.75, 0, 0.75),
      archer: vec3(-1.3, 0, -0.8),
      scout: vec3(2.2, 0, -0.2),
      guard: vec3(0.85, 0, 0.9),
    }),
    eye: vec3(-0.1, 1.15, 3.9),
    fov: 36,
    near: 0.6,
    pixel: vec2(590, 100),
    orbit: { azimuth: -74, elevation: 27 },
  },
  aimAt('mage'),
  shoot,
  aimAt('knight'),
);
