import type { Vec2 } from '#picker';
import { AT_WINDOW_CORNER, clientOf, rectOf, type Corner } from '../../clinic/inputs.ts';
import { definePatient, RETURNS_NDC } from '../../clinic/patient.ts';
import { AT_THE_SHELVES } from '../../scenes/shelves.ts';
import { aimNdc } from './starter.ts';

interface Given extends Corner {
  /** The pixel that the pointer was on when it was locked. Null while it is free. */
  readonly lockedAt: Vec2 | null;
}

const given: Given = { ...AT_WINDOW_CORNER, lockedAt: { x: 305, y: 140 } };

export default definePatient({
  id: 'repair-first-person',
  name: 'In a game',
  ...RETURNS_NDC,
  situation: AT_THE_SHELVES,
  starter: aimNdc,
  given,
  argumentsFor: (situation, { lockedAt, ...corner }) => [
    clientOf({ ...situation, pixel: lockedAt ?? situation.pixel }, corner),
    rectOf(situation, corner),
    lockedAt && situation.pixel,
  ],
});
