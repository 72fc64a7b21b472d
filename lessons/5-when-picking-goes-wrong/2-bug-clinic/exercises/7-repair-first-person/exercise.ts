import { VEC2 } from '../../../../../src/exercise/index.ts';
import { AT_WINDOW_CORNER } from '../../clinic/inputs.ts';
import { anyCorner, defineRepair, ndcIn, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { aimNdc } from './solution.ts';

export default defineRepair(patient, {
  title: 'Every shot hits one spot',
  task: 'This should return the NDC that the player aims at. While the pointer is locked, `crosshair` is the pixel at which the game draws its sight. In this game that is not always the centre. While the pointer is free, `crosshair` is null.',
  hints: [
    'What does a locked pointer report as its position?',
    'The crosshair is already measured from the canvas. A free pointer must still work.',
  ],
  functionName: 'aimNdc',
  parameters: ['client', 'rect', 'crosshair'],
  solution: aimNdc,
  answer: VEC2,

  cases: [
    {
      ...TIDY_VIEW,
      pixel: { x: 400, y: 200 },
      given: { ...AT_WINDOW_CORNER, lockedAt: { x: 600, y: 100 } },
    },
    { ...TIDY_VIEW, given: { left: 100, top: 50, lockedAt: null } },
  ],
  randomCase: (random) => ({
    ...untidyView(random),
    given: {
      ...anyCorner(random),
      lockedAt: random.oneOf(null, { x: random.between(0, 500, 1), y: random.between(0, 300, 1) }),
    },
  }),

  cause: {
    id: 'frozen-position',
    name: "A locked pointer's position is used",
    why: 'Under pointer lock, events repeat the position at which the lock began. Only the movements change. Aim through the crosshair.',
  },
  halfRepairs: [
    {
      id: 'always-the-centre',
      name: 'The crosshair is taken to be at the centre',
      why: 'In many games it is. This one moves its crosshair, so use the pixel that you are given.',
      symptom: 'Every shot lands in the middle of the picture.',
      versions: [(client, rect, crosshair) => (crosshair ? { x: 0, y: 0 } : ndcIn(client, rect))],
    },
    {
      id: 'corner-subtracted',
      name: 'The corner is subtracted from the crosshair',
      why: "The crosshair already counts from the canvas's corner. Only a client position needs that step.",
      symptom: 'Shots land beside the crosshair, unless the game fills the window.',
      versions: [(client, rect, crosshair) => ndcIn(crosshair ?? client, rect)],
    },
  ],
});
