// Does what the gesture machine says. A mouse, a finger and the keys all come through here.
import type { Vec2 } from '#picker';
import { drag } from './drags.ts';
import { shoot } from './firstPerson.ts';
import { advance, type Action, type Input } from './gesture.ts';
import { unitAt } from './picking.ts';
import { afterClick } from './selection.ts';
import { STILL, type Change, type PlayState, type Stray } from './state.ts';

/** How far a click may wobble, in CSS pixels. */
export const TOLERANCE = 5;

export function play(state: PlayState, input: Input, pixel: Vec2, shiftKey = false): Change {
  if (state.isFirstPerson) return input === 'press' ? shoot(state) : {};
  const [gesture, action] = advance(state.gesture, input, pixel, TOLERANCE / state.zoom);
  const change = perform(state, action, pixel, shiftKey || state.holdsShift);
  return { ...change, gesture, stray: strayAfter(state, input, pixel) };
}

export const reachOf = ({ x, y }: Vec2): number => Math.hypot(x, y);

function strayAfter({ gesture, stray, zoom }: PlayState, input: Input, pixel: Vec2): Stray {
  if (gesture.phase === 'idle') return input === 'press' ? STILL : stray;
  // A cancel's position means nothing.
  if (input === 'cancel') return stray;
  const last = { x: zoom * (pixel.x - gesture.start.x), y: zoom * (pixel.y - gesture.start.y) };
  return { last, farthest: reachOf(last) > reachOf(stray.farthest) ? last : stray.farthest };
}

export function clickAt(state: PlayState, pixel: Vec2, shiftKey = false): Change {
  const pressed = play(state, 'press', pixel, shiftKey);
  return { ...pressed, ...play({ ...state, ...pressed }, 'release', pixel, shiftKey) };
}

function perform(state: PlayState, action: Action, pixel: Vec2, shift: boolean): Change {
  const { game, gesture, evidence, atPress } = state;
  switch (action) {
    case 'none':
      return {};
    case 'hover':
      return { game: { ...game, focused: null } };
    case 'begin': {
      const unfocused = { ...game, focused: null };
      return { game: unfocused, atPress: { game: unfocused, evidence } };
    }
    case 'click': {
      const selected = afterClick(game.selected, unitAt(state, pixel)?.unit ?? null, shift);
      return { game: { ...game, selected }, evidence: { ...evidence, marquee: null } };
    }
    case 'drag': {
      const start = gesture.phase === 'idle' ? pixel : gesture.start;
      const { shown, ...change } = drag({ ...state, ...atPress }, start, pixel, shift);
      return { ...change, evidence: { ...evidence, ...shown } };
    }
    case 'undo':
      return { ...atPress };
  }
}
