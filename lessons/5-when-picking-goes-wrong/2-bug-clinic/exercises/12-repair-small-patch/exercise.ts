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
} from '../../../../../src/exercise/helpers.ts';
import { RAY_OF_ANY_LENGTH } from '../../../../../src/exercise/index.ts';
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
  title: 'Only a small patch can be picked',
  task: '`worldFromClip` undoes the projection and the view together. This should return the world ray from the near plane through the far plane, with a direction of any length.',
  hints: [
    'Log `p` for both depths. It has four numbers.',
    'A result whose fourth number is not 1 is not yet a position.',
  ],
  functionName: 'pickRay',
  parameters: ['ndc', 'worldFromClip'],
  solution: pickRay,
  answer: RAY_OF_ANY_LENGTH,

  cases: [TIDY_VIEW],
  randomCase: untidyView,

  cause: {
    id: 'no-divide',
    name: 'The divide by w is missing',
    why: 'The inverse matrix returns each point multiplied by an unknown factor, which it leaves in w. Dropping w keeps that factor, and it differs between the near and the far point.',
  },
  halfRepairs: [
    {
      id: 'one-divided',
      name: 'Only one of the points is divided',
      why: 'Each point has its own w. With a near plane at 1, the near one happens to be 1, which hides this.',
      symptom: 'Picking breaks when the near plane is moved, or never works.',
      versions: [
        withW((near, far) => [near, divideByW(far)]),
        withW((near, far) => [divideByW(near), far]),
      ],
    },
    {
      id: 'end-for-direction',
      name: 'The far point is used as the direction',
      why: 'Both points are now right. But a direction is the difference of two places.',
      symptom: "Picks are slightly off, and worse as the camera leaves the world's origin.",
      versions: [withW((near, far) => [divideByW(near), add(divideByW(near), divideByW(far))])],
    },
    {
      id: 'multiplied-by-w',
      name: 'The points are multiplied by w',
      why: 'The aim is to bring the fourth number to 1. Multiplying takes it farther away.',
      symptom: "Rays head for the world's origin.",
      versions: [withW((near, far) => [scale(near, near.w), scale(far, far.w)])],
    },
  ],
});
