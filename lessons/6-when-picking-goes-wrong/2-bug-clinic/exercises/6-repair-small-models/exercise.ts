import { VEC2 } from '#kit/exercise';
import { anyCorner, defineRepair, ndcIn, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pointerNdc } from './solution.ts';

export default defineRepair(patient, {
  functionName: 'pointerNdc',
  parameters: ['client', 'rect'],
  solution: pointerNdc,
  answer: VEC2,

  cases: [TIDY_VIEW],
  randomCase: (random) => ({ ...untidyView(random), given: anyCorner(random) }),

  cause: 'flipped-twice',
  halfRepairs: [
    {
      id: 'both-negated',
      versions: [(client, rect) => ({ ...ndcIn(client, rect), x: -ndcIn(client, rect).x })],
    },
    {
      id: 'sign-alone',
      versions: [
        (client, rect) => ndcIn(client, { ...rect, top: rect.top + rect.height }),
        (client, rect) => ndcIn(client, { ...rect, top: rect.top - rect.height }),
      ],
    },
  ],
});
