import { composable, VEC2 } from '#kit/exercise';
import { AT_WINDOW_CORNER } from '../../clinic/inputs.ts';
import { anyCorner, defineRepair, ndcIn, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pointerNdc as solution } from './solution.ts';

const pointerNdc = composable(solution);

export default defineRepair(patient, {
  functionName: 'pointerNdc',
  parameters: ['client', 'rect', 'inset'],
  solution: pointerNdc,
  answer: VEC2,

  cases: [{ ...TIDY_VIEW, given: { ...AT_WINDOW_CORNER, inset: 20 } }],
  randomCase: (random) => ({
    ...untidyView(random),
    given: { ...anyCorner(random), inset: random.between(2, 40, 1) },
  }),

  cause: 'border-included',
  halfRepairs: [
    {
      id: 'size-not-shrunk',
      versions: [
        (client, rect, inset) => ndcIn({ x: client.x - inset, y: client.y - inset }, rect),
      ],
    },
    {
      id: 'corner-not-moved',
      versions: [
        (client, rect, inset) =>
          pointerNdc({ x: client.x + inset, y: client.y + inset }, rect, inset),
      ],
    },
    {
      id: 'one-side-only',
      versions: [
        (client, rect, inset) =>
          pointerNdc(
            client,
            { ...rect, width: rect.width + inset, height: rect.height + inset },
            inset,
          ),
      ],
    },
  ],
});
