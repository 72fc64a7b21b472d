import type { Vec2 } from '#picker';
import { FOOT_UNITS, type Unit } from '../../board/layout.ts';

/** The balloon is in the middle, so that skipping it wrongly upsets the units after it. */
export const LISTED: readonly Unit[] = [
  ...FOOT_UNITS.slice(0, 2),
  'balloon',
  ...FOOT_UNITS.slice(2),
];

/** The pixel of the press. The pointer is the other corner. */
export const USUAL_PRESS: Vec2 = { x: 110, y: 150 };
