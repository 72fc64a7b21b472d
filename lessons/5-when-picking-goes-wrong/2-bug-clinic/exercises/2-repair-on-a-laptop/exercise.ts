import { VEC2 } from '../../../../../src/exercise/index.ts';
import { anyCorner, defineRepair, ndcIn, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pointerNdc } from './solution.ts';

export default defineRepair(patient, {
  title: 'It misses on a laptop',
  task: "This should return the pointer's NDC on any display. `canvas` holds the element's own `width` and `height`.",
  hints: [
    'The corner stays still, so the subtraction is right. Look at the division.',
    'In which kind of pixel is `x`? In which kind is `canvas.width`?',
  ],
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

  cause: {
    id: 'buffer-size',
    name: 'CSS pixels are divided by buffer pixels',
    why: "Events count CSS pixels, but a canvas's width and height count buffer pixels. Their quotient is too small by the pixel ratio.",
  },
  halfRepairs: [
    {
      id: 'ratio-fixed',
      name: 'The ratio is taken to be 2',
      why: 'That repairs one display and breaks the rest. Ratios of 1, 1.25 and 3 are all common.',
      symptom: 'Picking is right on one machine only.',
      versions: [
        (client, rect, canvas) =>
          ndcIn(client, { ...rect, width: canvas.width / 2, height: canvas.height / 2 }),
      ],
    },
    {
      id: 'repaired-twice',
      name: 'It is repaired twice',
      why: 'Either turn the position into buffer pixels, or divide by the size in CSS pixels. Doing both overshoots.',
      symptom: 'Picks run away from the top left.',
      versions: [
        (client, rect, _, ratio) =>
          ndcIn(client, { ...rect, width: rect.width / ratio, height: rect.height / ratio }),
      ],
    },
    {
      id: 'corner-not-scaled',
      name: 'The position is scaled, but not the corner',
      why: 'The corner is in CSS pixels too. Subtract it before you change units.',
      symptom: 'Every pick is off by the same amount, on sharp displays only.',
      versions: [
        ({ x, y }, rect, canvas, ratio) =>
          ndcIn({ x: ratio * x, y: ratio * y }, { ...rect, ...canvas }),
      ],
    },
    {
      id: 'ratio-backwards',
      name: 'The ratio is applied backwards',
      why: 'The buffer already has more pixels than the CSS size. Multiplying its size by the ratio, or dividing the position by it, widens the gap.',
      symptom: 'Picks crowd even closer to the top left.',
      versions: [
        (client, rect, canvas, ratio) =>
          ndcIn(client, { ...rect, width: canvas.width * ratio, height: canvas.height * ratio }),
      ],
    },
  ],
});
