import { dot, transformPoint, vec3 } from '#picker';
import { aimedAt, JUST, NUMBER, orNull, type Situation } from '#kit/exercise';
import { defineRepair, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import { cubeAt } from '../../scenes/storeRoom.ts';
import patient from './patient.ts';
import { firstSeen } from './solution.ts';

/** The block is one-sided, so from here the camera sees out through it. */
const INSIDE_THE_BLOCK = { eye: vec3(0.5, 0.3, -1.5), target: vec3(-4, -0.5, 0) };

function skimmingTheTop(height: number): Situation {
  const [eye, target] = [vec3(0.5, 2 + height, -0.5), vec3(0.5, 2, -3)];
  return { ...patient.situation, eye, target, pixel: { x: 400, y: 200 } };
}

export default defineRepair(patient, {
  functionName: 'firstSeen',
  parameters: ['direction', 'crossings'],
  solution: firstSeen,
  answer: orNull(NUMBER),

  cases: [
    { ...TIDY_VIEW, pixel: { x: 408, y: 198 }, worldFromObject: cubeAt(TIDY_VIEW.eye, 4) },
    patient.situation,
    { ...patient.situation, ...INSIDE_THE_BLOCK },
    // The block's top is all but edge-on: from the front, and then from the back.
    skimmingTheTop(JUST),
    skimmingTheTop(-JUST),
  ],
  randomCase(random) {
    const { worldFromObject } = patient.situation;
    const situation = {
      ...untidyView(random),
      worldFromObject,
      ...random.oneOf<object>({}, {}, INSIDE_THE_BLOCK),
    };
    const within = (): number => random.signed(0.01, 0.45, 0.01);
    return aimedAt(situation, transformPoint(worldFromObject, vec3(within(), within(), within())));
  },

  cause: 'back-faces-skipped',
  halfRepairs: [
    { id: 'nothing-skipped', versions: [(_, crossings) => crossings[0]?.t ?? null] },
    {
      id: 'test-reversed',
      versions: [
        (direction, crossings) =>
          crossings.find(({ normal }) => dot(direction, normal) > 0)?.t ?? null,
      ],
    },
    {
      id: 'both-demanded',
      versions: [
        (direction, crossings) =>
          crossings.find(({ normal, isDoubleSided }) => dot(direction, normal) < 0 && isDoubleSided)
            ?.t ?? null,
      ],
    },
    {
      id: 'double-sided-backs-only',
      versions: [
        (direction, crossings) =>
          crossings.find(
            ({ normal, isDoubleSided }) => dot(direction, normal) < 0 !== isDoubleSided,
          )?.t ?? null,
      ],
    },
  ],
});
