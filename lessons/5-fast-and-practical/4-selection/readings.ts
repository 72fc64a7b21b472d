// The numbers that the drawings, the readouts and the text share.
import * as kit from '#kit/figure';
import { marqueeBetween, transform, type Rectangle, type Vec4 } from '#picker';
import { centreOf, type Unit } from './board/layout.ts';
import { clipFromWorldOf } from './game/picking.ts';
import type { Carry } from './game/state.ts';
import { sumsOf, type CarrySums } from './marks/carry.ts';
import type { Frame } from './marks/units.ts';

export type Carried = Carry & CarrySums;

export function carryIn({ state: { evidence } }: Frame): Carried | null {
  const sums = evidence.carry && sumsOf(evidence.carry);
  return evidence.carry && sums && { ...evidence.carry, ...sums };
}

export function marqueeIn({ state: { evidence } }: Frame): Rectangle | null {
  return evidence.marquee && marqueeBetween(evidence.marquee.start, evidence.marquee.end);
}

export function centrePixel(frame: Frame, unit: Unit): string {
  return kit.formatPixel(kit.pixelOn(frame.state, centreOf(frame.state.game.places[unit])));
}

export function balloonInClip({ state }: Frame): Vec4 {
  return transform(clipFromWorldOf(state), { ...centreOf(state.game.places.balloon), w: 1 });
}
