import { AT_WINDOW_CORNER, clientOf, rectOf } from '../../clinic/inputs.ts';
import { definePatient, RETURNS_NDC } from '../../clinic/patient.ts';
import { AT_THE_SHELVES } from '../../scenes/shelves.ts';
import { pointerNdc } from './starter.ts';

export default definePatient({
  id: 'repair-on-a-laptop',
  name: 'On a laptop',
  ...RETURNS_NDC,
  situation: { ...AT_THE_SHELVES, pixel: { x: 555, y: 330 } },
  starter: pointerNdc,
  given: { ...AT_WINDOW_CORNER, pixelRatio: 1.25 },
  argumentsFor(situation, { pixelRatio, ...corner }) {
    const { width, height } = situation.size;
    const buffer = { width: pixelRatio * width, height: pixelRatio * height };
    return [clientOf(situation, corner), rectOf(situation, corner), buffer, pixelRatio];
  },
});
