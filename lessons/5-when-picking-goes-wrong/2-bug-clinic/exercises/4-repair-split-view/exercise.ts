import { VEC2 } from '../../../../../src/exercise/index.ts';
import { anyCorner, defineRepair, ndcIn, TIDY_VIEW, untidyView } from '../../clinic/repair.ts';
import patient from './patient.ts';
import { pointerNdc } from './solution.ts';

export default defineRepair(patient, {
  title: 'You must click beside things',
  task: "The scene is drawn in `viewport`, a rectangle measured from the canvas's top left corner. This should return the pointer's NDC within it.",
  hints: [
    'Compare the length of an arrow with `viewport.left`.',
    'From which corner does the result of `pixelOf` count?',
  ],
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

  cause: {
    id: 'offset-twice',
    name: "The viewport's offset is subtracted twice",
    why: "Two parts of the program each move the position to the viewport's corner. After the first, it already counts from there.",
  },
  halfRepairs: [
    {
      id: 'offset-never',
      name: 'The offset is not subtracted at all',
      why: 'You have removed both subtractions. One of them is needed.',
      symptom: 'The arrows are as long as before, and point the other way.',
      versions: [(client, rect, { width, height }) => ndcIn(client, { ...rect, width, height })],
    },
    {
      id: 'whole-canvas',
      name: 'The whole canvas is used',
      why: "The camera's picture fills only the viewport. So NDC runs from −1 to 1 across that, not across the canvas.",
      symptom: 'Picks are right at one edge of the view, and worst beside the panel.',
      versions: [ndcIn],
    },
    {
      id: 'top-still-twice',
      name: 'The top is still subtracted twice',
      why: 'x is now right. y has the same fault, which a panel at the side hides.',
      symptom: 'Picks land too high in a view under a toolbar.',
      versions: [
        (client, rect, viewport) =>
          pointerNdc(client, rect, { ...viewport, top: 2 * viewport.top }),
      ],
    },
  ],
});
