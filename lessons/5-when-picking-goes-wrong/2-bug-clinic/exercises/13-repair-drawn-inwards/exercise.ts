import {
  subtract,
  transform,
  transformDirection,
  transformPoint,
  vec3,
} from '../../../../../src/exercise/helpers.ts';
import { RAY_OF_ANY_LENGTH } from '../../../../../src/exercise/index.ts';
import { defineRepair, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pickRay } from './solution.ts';

export default defineRepair(patient, {
  title: 'Every ray leans inwards',
  task: 'This should return the world ray from `eye` through the pointer, with a direction of any length. `worldFromClip` undoes the projection and the view together.',
  hints: [
    'Is `onFarPlane` a place or a direction? Which w does that call for?',
    'A direction is the difference of two places.',
  ],
  functionName: 'pickRay',
  parameters: ['ndc', 'worldFromClip', 'eye'],
  solution: pickRay,
  answer: RAY_OF_ANY_LENGTH,

  cases: [TIDY_VIEW],
  randomCase: untidyView,

  cause: {
    id: 'point-as-direction',
    name: 'The NDC point is moved as a direction',
    why: "A position in NDC is a point, and needs w = 1. With w = 0 the matrix's last column is lost, and the result is pulled towards the world's origin.",
  },
  halfRepairs: [
    {
      id: 'end-for-direction',
      name: 'The far point is used as the direction',
      why: "The point is now right. But as a direction it leads from the world's origin, and the ray leaves from the eye.",
      symptom: "Picks are slightly off, and worse as the camera leaves the world's origin.",
      versions: [
        ({ x, y }, worldFromClip, eye) => ({
          origin: eye,
          direction: transformPoint(worldFromClip, vec3(x, y, 1)),
        }),
      ],
    },
    {
      id: 'eye-subtracted-only',
      name: 'The eye is subtracted from something that is not a point',
      why: 'Subtracting the eye is right. But first the far point needs w = 1 going in, and a divide by w coming out.',
      symptom: "The rays lean towards the world's origin even more.",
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
      name: 'Only the depth was changed',
      why: 'Any z names a point on the right ray. The fault is in how that point is moved.',
      symptom: "Rays still lean towards the world's origin, or away from it.",
      versions: [-1, 0.5].map((z) => ({ x, y }, worldFromClip, eye) => ({
        origin: eye,
        direction: transformDirection(worldFromClip, vec3(x, y, z)),
      })),
    },
    {
      id: 'subtracted-backwards',
      name: 'The ray points backwards',
      why: 'The line is right. But a direction is where it ends minus where it starts.',
      symptom: 'Nothing is ever hit.',
      versions: [
        ({ x, y }, worldFromClip, eye) => ({
          origin: eye,
          direction: subtract(eye, transformPoint(worldFromClip, vec3(x, y, 1))),
        }),
      ],
    },
  ],
});
