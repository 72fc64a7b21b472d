// What a drag does. Each is worked out afresh from the press, so that no error builds up.
import {
  add,
  dragTo,
  grabAt,
  isInMarquee,
  marqueeBetween,
  subtract,
  type Vec2,
  type Vec3,
} from '#picker';
import { centreOf, standingRoom, UNITS, type Places, type Unit } from '../board/layout.ts';
import { clipFromWorldOf, unitAt, worldRayAt, type UnitHit } from './picking.ts';
import { afterMarquee } from './selection.ts';
import type { Change, Evidence, PlayState } from './state.ts';

/** The change that a drag makes, and what to draw of it. */
export type Dragged = Change & { readonly shown?: Partial<Evidence> };

/** `pressed` is the state at the press. */
export function drag(pressed: PlayState, start: Vec2, end: Vec2, shift: boolean): Dragged {
  if (pressed.tool === 'none') return {};
  const held = pressed.tool === 'carry' && unitAt(pressed, start);
  return held ? carry(pressed, held, end) : sweep(pressed, start, end, shift);
}

function sweep(pressed: PlayState, start: Vec2, end: Vec2, shift: boolean): Dragged {
  const { game, size } = pressed;
  const marquee = marqueeBetween(start, end);
  const clipFromWorld = clipFromWorldOf(pressed);
  const inside = UNITS.filter((unit) =>
    isInMarquee(centreOf(game.places[unit]), marquee, clipFromWorld, size),
  );
  return {
    game: { ...game, selected: afterMarquee(game.selected, inside, shift) },
    shown: { marquee: { start, end }, carry: null },
  };
}

function carry(pressed: PlayState, { unit, worldPoint }: UnitHit, end: Vec2): Dragged {
  const { game, carriesNaively } = pressed;
  const from = game.places[unit];
  // The naive way acts as though the unit had been grabbed by the middle of its base.
  const grab = grabAt(carriesNaively ? from : worldPoint, from);
  const worldRay = worldRayAt(pressed, end);
  const to = dragTo(worldRay, grab);
  if (!to) return {};

  const selected = game.selected.includes(unit) ? game.selected : [unit];
  const movement = subtract(to, from);
  return {
    game: { ...game, selected, places: movedBy(game.places, selected, movement) },
    shown: { marquee: null, carry: { unit, from, grab, worldRay } },
  };
}

export function movedBy(places: Places, units: readonly Unit[], movement: Vec3): Places {
  const moved = units.map((unit) => [unit, standingRoom(add(places[unit], movement))] as const);
  return { ...places, ...Object.fromEntries(moved) };
}
