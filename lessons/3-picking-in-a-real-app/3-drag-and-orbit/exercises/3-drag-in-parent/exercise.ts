import {
  anyVisit,
  at,
  by,
  defineProgram,
  drag,
  edited,
  look,
  press,
  release,
  visit,
} from '#kit/program';
import solution from './solution.js?raw';

const TABLE = at('the table', 0.88, 0.72, -0.31);
const SHADE = at("the lamp's shade", -1.35, 1.25, 0.75);

export default defineProgram({
  runtime: 'three',
  minutes: 6,
  solution,
  cases: [
    visit([press(TABLE), drag(by(-70, 20)), release]),
    visit([press(SHADE), drag(by(60, 30)), look, drag(by(30, -20)), release]),
  ],
  randomCase: (random) =>
    anyVisit(random, [
      press(random.oneOf(TABLE, SHADE)),
      drag(by(random.signed(40, 70, 10), 20)),
      release,
    ]),
  mistakes: [
    {
      id: 'world-step-in-parent',
      versions: [
        edited(solution, {
          'dragged.getWorldPosition(offset)': 'offset.copy(dragged.position)',
          'dragged.parent.worldToLocal(point)': 'point',
        }),
      ],
    },
    {
      id: 'world-place-in-parent',
      versions: [edited(solution, { 'dragged.parent.worldToLocal(point)': 'point' })],
    },
    {
      id: 'offset-mixes-spaces',
      versions: [
        edited(solution, { 'dragged.getWorldPosition(offset)': 'offset.copy(dragged.position)' }),
      ],
    },
    {
      id: 'own-space',
      versions: [edited(solution, { 'dragged.parent.worldToLocal': 'dragged.worldToLocal' })],
    },
  ],
});
