import { clientOf, rectOf } from '../../clinic/inputs.ts';
import { definePatient, RETURNS_NDC } from '../../clinic/patient.ts';
import { AT_THE_SHELVES } from '../../scenes/shelves.ts';
import { pointerNdc } from './starter.ts';

export default definePatient({
  id: 'repair-in-a-page',
  name: 'In a page',
  ...RETURNS_NDC,
  situation: AT_THE_SHELVES,
  starter: pointerNdc,
  // The window has the canvas's proportions, so that both axes have one scale.
  given: { left: 120, top: 144, windowSize: { width: 1280, height: 640 } },
  argumentsFor: (situation, given) => [
    clientOf(situation, given),
    rectOf(situation, given),
    given.windowSize,
  ],
});
