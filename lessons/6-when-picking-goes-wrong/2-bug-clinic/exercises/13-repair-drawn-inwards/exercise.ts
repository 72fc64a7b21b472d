import { subtract, transform, transformDirection, transformPoint, vec3 } from '#picker';
import { RAY_OF_ANY_LENGTH } from '#kit/exercise';
import { defineRepair, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pickRay } from './solution.ts';

export default defineRepair(patient, {
  functionName: 'pickRay',
  parameters: ['ndc', 'worldFromClip', 'eye'],
  matrices: ['worldFromClip'],
  solution: pickRay,
  answer: RAY_OF_ANY_LENGTH,

  cases: [TIDY_VIEW],
  randomCase: untidyView,

  cause: 'point-as-direction',
  halfRepairs: [
    {
      id: 'end-for-direction',
      versions: [
        ({ x, y }, worldFromClip, eye) => ({
          origin: eye,
          direction: transformPoint(worldFromClip, vec3(x, y, 1)),
        }),
      ],
    },
    {
      id: 'eye-subtracted-only',
      versions: [
        (ndc, worldFromClip, eye) => ({
          origin: eye,
          direction: subtract(transform(worldFromClip, { ...ndc, z: 1, w: 0 }), eye),
        }),
        (ndc, worldFromClip, eye) => ({
          origin: eye,
          direction: subtract(transform(worldFromClip, { ...ndc, z: 1, w: 1 }), eye),
        }),
      ],
    },
    {
      id: 'depth-changed',
      versions: [-1, 0.5].map((z) => ({ x, y }, worldFromClip, eye) => ({
        origin: eye,
        direction: transformDirection(worldFromClip, vec3(x, y, z)),
      })),
    },
    {
      id: 'subtracted-backwards',
      versions: [
        ({ x, y }, worldFromClip, eye) => ({
          origin: eye,
          direction: subtract(eye, transformPoint(worldFromClip, vec3(x, y, 1))),
        }),
      ],
    },
  ],
});
