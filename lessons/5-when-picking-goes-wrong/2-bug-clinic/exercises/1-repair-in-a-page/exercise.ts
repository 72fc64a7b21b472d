import { VEC2 } from '../../../../../src/exercise/index.ts';
import { AT_WINDOW_CORNER } from '../../clinic/inputs.ts';
import { anyCorner, defineRepair, ndcIn, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pointerNdc } from './solution.ts';

export default defineRepair(patient, {
  title: 'It misses inside a page',
  task: "This should return the pointer's NDC. `client` is the event's position, and `rect` is the canvas's bounding rectangle. Repair it, press Run, and watch the arrows.",
  hints: [
    'The arrows show both a shift and a scaling, so two things are wrong.',
    'Which argument is never used? Which one has nothing to do with the canvas?',
  ],
  functionName: 'pointerNdc',
  parameters: ['client', 'rect', 'windowSize'],
  solution: pointerNdc,
  answer: VEC2,

  cases: [
    { ...TIDY_VIEW, given: { left: 100, top: 50, windowSize: { width: 1000, height: 800 } } },
  ],
  randomCase: (random) => ({
    ...untidyView(random),
    given: {
      ...anyCorner(random),
      windowSize: { width: random.between(1700, 2000, 1), height: random.between(1100, 1300, 1) },
    },
  }),

  cause: {
    id: 'window-for-canvas',
    name: 'The window is measured, not the canvas',
    why: "NDC runs from edge to edge of the canvas. The window's corner and size give the same answer only while the canvas fills the window.",
  },
  halfRepairs: [
    {
      id: 'window-size-kept',
      name: "The size is still the window's",
      why: "The corner is now right. But the pointer's share of the way across must be a share of the canvas.",
      symptom: 'Picks are right at the top left, and fall short everywhere else.',
      versions: [(client, rect, windowSize) => ndcIn(client, { ...rect, ...windowSize })],
    },
    {
      id: 'window-corner-kept',
      name: "The corner is still the window's",
      why: "The size is now right. But client coordinates start at the window's corner, and the canvas starts farther in.",
      symptom: 'Every pick is off by the same amount.',
      versions: [(client, rect) => ndcIn(client, { ...rect, ...AT_WINDOW_CORNER })],
    },
  ],
});
