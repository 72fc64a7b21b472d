import {
  add,
  divideByW,
  scale,
  subtract,
  transform,
  type Mat4,
  type Ray,
  type Vec2,
  type Vec3,
  type Vec4,
} from '#picker';
import { RAY_OF_ANY_LENGTH } from '#kit/exercise';
import { defineRepair, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pickRay } from './solution.ts';

/** A version that makes its own two positions from the matrix's raw results. */
const withW =
  (finish: (near: Vec4, far: Vec4) => [Vec3, Vec3]) =>
  (ndc: Vec2, worldFromClip: Mat4): Ray => {
    const raw = (z: number): Vec4 => transform(worldFromClip, { ...ndc, z, w: 1 });
    const [near, far] = finish(raw(-1), raw(1));
    return { origin: near, direction: subtract(far, near) };
  };

export default defineRepair(patient, {
  functionName: 'pickRay',
  parameters: ['ndc', 'worldFromClip'],
  matrices: ['worldFromClip'],
  solution: pickRay,
  answer: RAY_OF_ANY_LENGTH,

  cases: [TIDY_VIEW],
  randomCase: untidyView,

  cause: 'no-divide',
  halfRepairs: [
    {
      id: 'one-divided',
      versions: [
        withW((near, far) => [near, divideByW(far)]),
        withW((near, far) => [divideByW(near), far]),
      ],
    },
    {
      id: 'end-for-direction',
      versions: [withW((near, far) => [divideByW(near), add(divideByW(near), divideByW(far))])],
    },
    {
      id: 'multiplied-by-w',
      versions: [withW((near, far) => [scale(near, near.w), scale(far, far.w)])],
    },
  ],
});
