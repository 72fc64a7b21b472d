import { subtract, transformPoint, vec3, type Mat4, type Vec2, type Vec3 } from '#picker';
import { composable, RAY_OF_ANY_LENGTH } from '#kit/exercise';
import { defineRepair, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pickRay as solution } from './solution.ts';

const pickRay = composable(solution);

const unproject = ({ x, y }: Vec2, z: number, worldFromClip: Mat4): Vec3 =>
  transformPoint(worldFromClip, vec3(x, y, z));

export default defineRepair(patient, {
  functionName: 'pickRay',
  parameters: ['ndc', 'worldFromClip', 'eye'],
  matrices: ['worldFromClip'],
  solution: pickRay,
  answer: RAY_OF_ANY_LENGTH,

  cases: [{ ...TIDY_VIEW, orthographic: true }],
  randomCase: (random) => ({ ...untidyView(random), orthographic: true }),

  cause: 'rays-from-the-eye',
  halfRepairs: [
    {
      id: 'parallel-from-the-eye',
      versions: [(ndc, worldFromClip, eye) => ({ ...pickRay(ndc, worldFromClip), origin: eye })],
    },
    {
      id: 'still-fanning',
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
