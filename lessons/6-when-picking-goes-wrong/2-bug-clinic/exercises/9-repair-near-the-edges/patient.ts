import { AT_WINDOW_CORNER, clientOf } from '../../clinic/inputs.ts';
import { definePatient, RETURNS_NDC } from '../../clinic/patient.ts';
import { AT_THE_SHELVES } from '../../scenes/shelves.ts';
import { pointerNdc } from './starter.ts';

export default definePatient({
  id: 'repair-near-the-edges',
  name: 'Near the edges',
  ...RETURNS_NDC,
  situation: { ...AT_THE_SHELVES, pixel: { x: 556, y: 278 } },
  starter: pointerNdc,
  given: { ...AT_WINDOW_CORNER, inset: 40 },
  argumentsFor(situation, { left, top, inset }) {
    const { width, height } = situation.size;
    return [
      clientOf(situation, { left: left + inset, top: top + inset }),
      { left, top, width: width + 2 * inset, height: height + 2 * inset },
      inset,
    ];
  },
});
