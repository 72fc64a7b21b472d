import { VEC2 } from '#kit/exercise';
import { AT_WINDOW_CORNER } from '../../clinic/inputs.ts';
import { anyCorner, defineRepair, ndcIn, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pointerNdc } from './solution.ts';

export default defineRepair(patient, {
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

  cause: 'window-for-canvas',
  halfRepairs: [
    {
      id: 'window-size-kept',
      versions: [(client, rect, windowSize) => ndcIn(client, { ...rect, ...windowSize })],
    },
    {
      id: 'window-corner-kept',
      versions: [(client, rect) => ndcIn(client, { ...rect, ...AT_WINDOW_CORNER })],
    },
  ],
});
