import { transformPoint, transformRay, vec3 } from '#picker';
import { composable, RAY_OF_ANY_LENGTH } from '#kit/exercise';
import { defineRepair, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { rayToWorld as solution } from './solution.ts';

const rayToWorld = composable(solution);

export default defineRepair(patient, {
  functionName: 'rayToWorld',
  parameters: ['viewRay', 'camera'],
  solution: rayToWorld,
  answer: RAY_OF_ANY_LENGTH,

  cases: [
    {
      ...TIDY_VIEW,
      eye: vec3(3, 0, 5),
      target: vec3(3, 0, 0),
      given: { eyeStep: vec3(3, 0, 0), targetStep: vec3(3, 0, 0) },
    },
  ],
  randomCase: (random) => ({
    ...untidyView(random),
    given: {
      eyeStep: vec3(random.signed(0.2, 1, 0.1), random.signed(0.1, 0.5, 0.1), 0),
      targetStep: vec3(0, random.signed(0.6, 1, 0.1), 0),
    },
  }),

  cause: 'stale-matrix',
  halfRepairs: [
    {
      id: 'stale-turn',
      versions: [
        (viewRay, camera) => ({
          ...transformRay(camera.matrixWorld, viewRay),
          origin: camera.position,
        }),
      ],
    },
    {
      id: 'stale-place',
      versions: [
        (viewRay, camera) => ({
          ...rayToWorld(viewRay, camera),
          origin: transformPoint(camera.matrixWorld, viewRay.origin),
        }),
      ],
    },
    {
      id: 'rotation-alone',
      versions: [(viewRay, { rotation }) => transformRay(rotation, viewRay)],
    },
  ],
});
