import { vec3 } from '#picker';
import { unprojectionOf } from '../../clinic/inputs.ts';
import { definePatient, spacedProbes } from '../../clinic/patient.ts';
import { AT_THE_SHELVES } from '../../scenes/shelves.ts';
import { pickRay } from './starter.ts';

export default definePatient({
  id: 'repair-small-patch',
  name: 'One small patch',
  situation: {
    ...AT_THE_SHELVES,
    eye: vec3(0.9, 0, 5),
    target: vec3(0.9, 0, 0),
    pixel: { x: 520, y: 300 },
  },
  starter: pickRay,
  given: null,
  argumentsFor: unprojectionOf,
  show: (worldRay) => ({ worldRay }),
  probes: spacedProbes,
});
