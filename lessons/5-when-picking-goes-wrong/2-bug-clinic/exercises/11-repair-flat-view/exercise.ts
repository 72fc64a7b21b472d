import {
  subtract,
  transformPoint,
  vec3,
  type Mat4,
  type Vec2,
  type Vec3,
} from '../../../../../src/exercise/helpers.ts';
import { RAY_OF_ANY_LENGTH } from '../../../../../src/exercise/index.ts';
import { defineRepair, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pickRay } from './solution.ts';

const unproject = ({ x, y }: Vec2, z: number, worldFromClip: Mat4): Vec3 =>
  transformPoint(worldFromClip, vec3(x, y, z));

export default defineRepair(patient, {
  title: 'The flat view picks its middle',
  task: "This camera is orthographic, and `worldFromClip` undoes its projection and its view together. Return the pointer's world ray, starting on the near plane. Its direction may have any length.",
  hints: [
    "This camera's rays are parallel. Can they all pass through the eye?",
    'Unproject the pointer twice. The near plane is at NDC z = −1.',
  ],
  functionName: 'pickRay',
  parameters: ['ndc', 'worldFromClip', 'eye'],
  solution: pickRay,
  answer: RAY_OF_ANY_LENGTH,

  cases: [{ ...TIDY_VIEW, orthographic: true }],
  randomCase: (random) => ({ ...untidyView(random), orthographic: true }),

  cause: {
    id: 'rays-from-the-eye',
    name: 'An orthographic camera gets perspective rays',
    why: "These rays fan out from the camera's position. An orthographic camera's rays are parallel: the pointer moves their origin, and never their direction.",
  },
  halfRepairs: [
    {
      id: 'parallel-from-the-eye',
      name: 'Every ray still starts at the eye',
      why: 'The direction is now right. So it is the origin that must follow the pointer.',
      symptom: 'The model at the centre is picked, wherever the pointer is.',
      versions: [(ndc, worldFromClip, eye) => ({ ...pickRay(ndc, worldFromClip), origin: eye })],
    },
    {
      id: 'still-fanning',
      name: 'The rays still fan out',
      why: 'The origin is now right. But the direction is still measured from the eye.',
      symptom: 'Picks overshoot, away from the centre.',
      versions: [
        (ndc, worldFromClip, eye) => ({
          ...pickRay(ndc, worldFromClip),
          direction: subtract(unproject(ndc, 0.5, worldFromClip), eye),
        }),
        (ndc, worldFromClip, eye) => ({
          ...pickRay(ndc, worldFromClip),
          direction: subtract(unproject(ndc, 1, worldFromClip), eye),
        }),
        (ndc, worldFromClip, eye) => ({
          ...pickRay(ndc, worldFromClip),
          direction: subtract(unproject(ndc, -1, worldFromClip), eye),
        }),
      ],
    },
    {
      id: 'starts-too-deep',
      name: 'The ray starts deep in the scene',
      why: 'It is the right line. But it starts beyond the near plane, and so it misses whatever lies before that.',
      symptom: 'Near models cannot be picked.',
      versions: [
        (ndc, worldFromClip) => ({
          ...pickRay(ndc, worldFromClip),
          origin: unproject(ndc, 0.5, worldFromClip),
        }),
        (ndc, worldFromClip) => ({
          ...pickRay(ndc, worldFromClip),
          origin: unproject(ndc, 0, worldFromClip),
        }),
      ],
    },
  ],
});
