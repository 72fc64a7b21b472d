import { unprojectionOf } from '../../clinic/inputs.ts';
import { definePatient, spacedProbes } from '../../clinic/patient.ts';
import { AT_THE_SHELVES } from '../../scenes/shelves.ts';
import { pickRay } from './starter.ts';

export default definePatient({
  id: 'repair-flat-view',
  name: 'Flat view',
  situation: { ...AT_THE_SHELVES, orthographic: true, far: 14 },
  starter: pickRay,
  given: null,
  argumentsFor: (situation) => [...unprojectionOf(situation), situation.eye],
  show: (worldRay) => ({ worldRay }),
  probes: spacedProbes,
});
