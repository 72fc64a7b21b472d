import { VEC2 } from '../../../../../src/exercise/index.ts';
import { AT_WINDOW_CORNER } from '../../clinic/inputs.ts';
import { anyCorner, defineRepair, ndcIn, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pointerNdc } from './solution.ts';

export default defineRepair(patient, {
  title: 'It is a little off near the edges',
  task: "This should return the pointer's NDC. `rect` is the canvas's bounding rectangle. `inset` is its border plus its padding, the same on all four sides.",
  hints: [
    'Sketch the rectangle, with the picture inside it.',
    'Both the corner and the size differ. How many insets fit into the width?',
  ],
  functionName: 'pointerNdc',
  parameters: ['client', 'rect', 'inset'],
  solution: pointerNdc,
  answer: VEC2,

  cases: [{ ...TIDY_VIEW, given: { ...AT_WINDOW_CORNER, inset: 20 } }],
  randomCase: (random) => ({
    ...untidyView(random),
    given: { ...anyCorner(random), inset: random.between(2, 40, 1) },
  }),

  cause: {
    id: 'border-included',
    name: 'The border is counted as picture',
    why: 'The bounding rectangle includes the border and the padding. The picture starts farther in, and is smaller. At the centre, the two errors cancel.',
  },
  halfRepairs: [
    {
      id: 'size-not-shrunk',
      name: 'The size still includes the border',
      why: 'The corner is now right. But the picture is also smaller than the rectangle.',
      symptom: 'Picks are right at the top left, and fall short at the bottom right.',
      versions: [
        (client, rect, inset) => ndcIn({ x: client.x - inset, y: client.y - inset }, rect),
      ],
    },
    {
      id: 'corner-not-moved',
      name: 'The corner is still the outer one',
      why: 'The size is now right. But the picture also starts farther in.',
      symptom: 'Every pick is a little to the right and below.',
      versions: [
        (client, rect, inset) =>
          pointerNdc({ x: client.x + inset, y: client.y + inset }, rect, inset),
      ],
    },
    {
      id: 'one-side-only',
      name: 'Only one border is taken from the size',
      why: 'There is a border on the far side too.',
      symptom: 'Picks fall a little short at the bottom right.',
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
