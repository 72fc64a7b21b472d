import { VEC2 } from '#kit/exercise';
import { anyCorner, defineRepair, ndcIn, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pointerNdc } from './solution.ts';

export default defineRepair(patient, {
  functionName: 'pointerNdc',
  parameters: ['client', 'rect', 'canvas', 'pixelRatio'],
  solution: pointerNdc,
  answer: VEC2,

  cases: [
    { ...TIDY_VIEW, given: { ...patient.given, pixelRatio: 2 } },
    { ...TIDY_VIEW, given: { left: 100, top: 50, pixelRatio: 1 } },
  ],
  randomCase: (random) => ({
    ...untidyView(random),
    given: { ...anyCorner(random), pixelRatio: random.oneOf(1.25, 1.5, 2, 3) },
  }),

  cause: 'buffer-size',
  halfRepairs: [
    {
      id: 'ratio-fixed',
      versions: [
        (client, rect, canvas) =>
          ndcIn(client, { ...rect, width: canvas.width / 2, height: canvas.height / 2 }),
      ],
    },
    {
      id: 'repaired-twice',
      versions: [
        (client, rect, _, ratio) =>
          ndcIn(client, { ...rect, width: rect.width / ratio, height: rect.height / ratio }),
      ],
    },
    {
      id: 'corner-not-scaled',
      versions: [
        ({ x, y }, rect, canvas, ratio) =>
          ndcIn({ x: ratio * x, y: ratio * y }, { ...rect, ...canvas }),
      ],
    },
    {
      id: 'ratio-backwards',
      versions: [
        (client, rect, canvas, ratio) =>
          ndcIn(client, { ...rect, width: canvas.width * ratio, height: canvas.height * ratio }),
      ],
    },
  ],
});
