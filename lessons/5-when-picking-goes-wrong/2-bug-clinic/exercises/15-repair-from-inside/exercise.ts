import { dot, transformPoint, vec3 } from '../../../../../src/exercise/helpers.ts';
import {
  aimedAt,
  JUST,
  NUMBER,
  orNull,
  type Situation,
} from '../../../../../src/exercise/index.ts';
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
  title: 'Clicks pass through the inside',
  task: '`crossings` lists every triangle on the ray, nearest first. This should return the `t` of the first that is drawn, or null. A triangle that is not double-sided is drawn only from its front.',
  hints: [
    'From inside a box, which side of its triangles do you see?',
    'Some back faces are drawn, and some are not. One field says which.',
  ],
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

  cause: {
    id: 'back-faces-skipped',
    name: 'Back faces are never hit',
    why: "The picker skips every triangle that faces away from it. But the inside of a model, or the back of a sheet, is made of just those. If they are drawn, they must be picked. In three.js, the material's `side` decides both.",
  },
  halfRepairs: [
    {
      id: 'nothing-skipped',
      name: 'Back faces are always hit',
      why: 'The back of a one-sided triangle is not drawn. Now it blocks the pick, though nobody can see it.',
      symptom: 'From inside a solid model, an invisible wall is picked.',
      versions: [(_, crossings) => crossings[0]?.t ?? null],
    },
    {
      id: 'test-reversed',
      name: 'Only back faces are hit',
      why: 'Reversing the test swaps one half of the triangles for the other.',
      symptom: 'The far side of every model is picked.',
      versions: [
        (direction, crossings) =>
          crossings.find(({ normal }) => dot(direction, normal) > 0)?.t ?? null,
      ],
    },
    {
      id: 'both-demanded',
      name: 'A triangle must be in front and double-sided',
      why: 'Either one is enough for it to be drawn.',
      symptom: 'Solid models cannot be picked at all.',
      versions: [
        (direction, crossings) =>
          crossings.find(({ normal, isDoubleSided }) => dot(direction, normal) < 0 && isDoubleSided)
            ?.t ?? null,
      ],
    },
    {
      id: 'double-sided-backs-only',
      name: 'A double-sided triangle has lost its front',
      why: 'It is drawn from the back as well as from the front. So either side counts.',
      symptom: 'The inside of an open box can be picked, but not its outside.',
      versions: [
        (direction, crossings) =>
          crossings.find(
            ({ normal, isDoubleSided }) => dot(direction, normal) < 0 !== isDoubleSided,
          )?.t ?? null,
      ],
    },
  ],
});
