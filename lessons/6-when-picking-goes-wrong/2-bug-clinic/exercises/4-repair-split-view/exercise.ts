import { composable, VEC2 } from '#kit/exercise';
import { anyCorner, defineRepair, ndcIn, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pointerNdc as solution } from './solution.ts';

const pointerNdc = composable(solution);

export default defineRepair(patient, {
  functionName: 'pointerNdc',
  parameters: ['client', 'rect', 'viewport'],
  solution: pointerNdc,
  answer: VEC2,

  cases: [
    {
      ...TIDY_VIEW,
      size: { width: 400, height: 400 },
      pixel: { x: 300, y: 100 },
      given: { ...patient.given, offset: { left: 400, top: 0 } },
    },
  ],
  randomCase: (random) => ({
    ...untidyView(random),
    given: {
      canvas: anyCorner(random),
      offset: { left: random.between(40, 300, 1), top: random.between(20, 120, 1) },
    },
  }),

  cause: 'offset-twice',
  halfRepairs: [
    {
      id: 'offset-never',
      versions: [(client, rect, { width, height }) => ndcIn(client, { ...rect, width, height })],
    },
    { id: 'whole-canvas', versions: [ndcIn] },
    {
      id: 'top-still-twice',
      versions: [
        (client, rect, viewport) =>
          pointerNdc(client, rect, { ...viewport, top: 2 * viewport.top }),
      ],
    },
  ],
});
