import { subtract, vec3 } from '#picker';
import { stagesOf } from '#kit/exercise';
import { definePatient, spacedProbes } from '../../clinic/patient.ts';
import { AT_THE_SHELVES } from '../../scenes/shelves.ts';
import { rayToWorld } from './starter.ts';

export default definePatient({
  id: 'repair-while-moving',
  name: 'While moving',
  situation: { ...AT_THE_SHELVES, pixel: { x: 550, y: 300 } },
  starter: rayToWorld,
  // How far the eye and its target have moved since the last frame was drawn.
  given: { eyeStep: vec3(1.1, 0, 0), targetStep: vec3(1.1, 0, 0) },
  argumentsFor(situation, { eyeStep, targetStep }) {
    const { eye, target } = situation;
    const { viewRay, worldFromView } = stagesOf(situation);
    const before = stagesOf({
      ...situation,
      eye: subtract(eye, eyeStep),
      target: subtract(target, targetStep),
    });
    const rotation = [...worldFromView.slice(0, 12), 0, 0, 0, 1];
    return [viewRay, { position: eye, rotation, matrixWorld: before.worldFromView }];
  },
  show: (worldRay) => ({ worldRay }),
  probes: spacedProbes,
});
