import { vec3, type Vec3 } from '#picker';
import { BOARD, FOOT_UNITS, type Unit } from '../board/layout.ts';
import { movedBy } from './drags.ts';
import { clickAt, play } from './play.ts';
import { afterClick } from './selection.ts';
import type { Change, Game, PlayState } from './state.ts';

/** One square each. W leads away from the camera. */
const WALKS: Partial<Record<string, Vec3>> = {
  w: vec3(0, 0, -BOARD.square),
  a: vec3(-BOARD.square, 0, 0),
  s: vec3(0, 0, BOARD.square),
  d: vec3(BOARD.square, 0, 0),
};

/** `key` is a keyboard event's, in lower case. Null for one that the game has no use for. */
export function pressKey(state: PlayState, key: string, shiftKey = false): Change | null {
  const { game, gesture, pixel } = state;
  if (state.isFirstPerson) return key === 'enter' || key === ' ' ? clickAt(state, pixel) : null;

  // Space stands in for the button. It stays down, so that the arrow keys can drag.
  if (gesture.phase !== 'idle') {
    if (key === 'escape') return play(state, 'cancel', pixel);
    return key === ' ' || key === 'enter' ? play(state, 'release', pixel, shiftKey) : null;
  }
  if (key === ' ') return play(state, 'press', pixel, shiftKey);
  if (key === 'enter' && !game.focused) return clickAt(state, pixel, shiftKey);

  const changes = command(state, key, shiftKey || state.holdsShift);
  const evidence = { ...state.evidence, marquee: null, carry: null };
  return changes && { game: { ...game, ...changes }, evidence };
}

/** The keys that need no pointer. */
function command({ game }: PlayState, key: string, shift: boolean): Partial<Game> | null {
  const { places, selected, focused } = game;
  const walk = WALKS[key];
  if (walk) return { places: movedBy(places, selected, walk) };
  if (key === 'n') return { focused: following(FOOT_UNITS, focused) };
  if (key === 'p') return { focused: following(FOOT_UNITS.toReversed(), focused) };
  if (key === 'enter') return { selected: afterClick(selected, focused, shift) };
  return key === 'escape' ? { selected: [], focused: null } : null;
}

/** The first comes after the last, and after none. */
function following(units: readonly Unit[], unit: Unit | null): Unit | null {
  const index = unit ? units.indexOf(unit) : -1;
  return units[(index + 1) % units.length] ?? null;
}
