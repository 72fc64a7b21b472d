import * as kit from '#kit/figure';
import { add, vec3, type Vec3 } from '#picker';
import { isUnit, UNIT_HEIGHT, UNIT_RADIUS, type Unit } from '../board/layout.ts';
import type { PlayState } from '../game/state.ts';

export type Frame = kit.Frame<PlayState>;

const SELECTED = { tone: 'object', shape: 'selected' } as const;
export const WRONG = { tone: 'wrong', shape: 'wrong' } as const;

/** The unit that Enter or a click would select. */
export function hoveredIn(frame: Frame): Unit | null {
  const { game, gesture, tool, isFirstPerson } = frame.state;
  if (game.focused) return game.focused;
  const isBusy = gesture.phase === 'dragging' && tool !== 'none';
  if (isFirstPerson || isBusy) return null;
  const name = kit.nameOfHit(frame, frame.trace.hit);
  return isUnit(name) ? name : null;
}

export function overhead(place: Vec3, text: string, style: kit.Style): kit.Marks<Vec3> {
  return kit.label(add(place, vec3(0, UNIT_HEIGHT + 0.05, 0)), text, { ...style, side: 'n' });
}

export function underfoot(place: Vec3, text: string, style: kit.Style): kit.Marks<Vec3> {
  return kit.label(add(place, vec3(0, 0, UNIT_RADIUS + 0.2)), text, { ...style, side: 's' });
}

export function selectedNames({ state: { game } }: Frame): kit.Marks<Vec3> {
  // The focus has a label of its own there.
  return game.selected.map(
    (unit) => unit !== game.focused && overhead(game.places[unit], unit, SELECTED),
  );
}
