import { screenToNdc, transformRay, vec3 } from '#picker';
import { stagesOf } from '#kit/exercise';
import { definePatient, spacedProbes } from '../../clinic/patient.ts';
import { AT_THE_SHELVES } from '../../scenes/shelves.ts';
import { viewDirection } from './starter.ts';

export default definePatient({
  id: 'repair-after-porting',
  name: 'Some sizes',
  situation: { ...AT_THE_SHELVES, size: { width: 720, height: 400 }, pixel: { x: 560, y: 300 } },
  starter: viewDirection,
  given: null,
  argumentsFor: ({ pixel, size, fov }) => [screenToNdc(pixel, size), size, fov],
  show: (direction, situation) => ({
    worldRay: transformRay(stagesOf(situation).worldFromView, { origin: vec3(0, 0, 0), direction }),
  }),
  probes: spacedProbes,
});
