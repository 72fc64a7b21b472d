import { AT_WINDOW_CORNER, clientOf, rectOf } from '../../clinic/inputs.ts';
import { definePatient, RETURNS_NDC, staggeredProbes } from '../../clinic/patient.ts';
import { AT_THE_SHELVES } from '../../scenes/shelves.ts';
import { pointerNdc } from './starter.ts';

export default definePatient({
  id: 'repair-small-models',
  name: 'Small models',
  ...RETURNS_NDC,
  probes: staggeredProbes,
  situation: AT_THE_SHELVES,
  starter: pointerNdc,
  given: AT_WINDOW_CORNER,
  argumentsFor: (situation, corner) => [clientOf(situation, corner), rectOf(situation, corner)],
});
