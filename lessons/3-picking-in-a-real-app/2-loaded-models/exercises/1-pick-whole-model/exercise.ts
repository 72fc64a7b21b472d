import { anyVisit, at, click, defineProgram, edited, look, tap, visit } from '#kit/program';
import solution from './solution.js?raw';

const CUSHION = at("one of the sofa's cushions", 1.2, 0.52, -1.7);
const TABLE_TOP = at('the table', 0.8, 0.75, 0.5);
const SEAT = at("the chair's seat", -0.5, 0.54, 0.1);
const SHADE = at("the lamp's shade", -1.9, 1.5, -1.5);
const BEFORE_CHAIR = at('the table, where the chair is behind it', 0.08, 0.75, 0.55);
const BESIDE_POLE = at("the gap beside the lamp's pole", -1.72, 0.8, -1.62);
const FLOOR = at('the floor', 0, 0, 2.1);

export default defineProgram({
  runtime: 'three',
  minutes: 8,
  solution,
  cases: [
    visit([click(TABLE_TOP), look, click(CUSHION), look, click(CUSHION)]),
    visit([click(SEAT), look, click(FLOOR)]),
    visit([click(BEFORE_CHAIR)]),
    visit([click(SEAT), click(BESIDE_POLE)]),
  ],
  randomCase: (random) =>
    anyVisit(random, [
      click(random.oneOf(CUSHION, SHADE)),
      look,
      tap(random.oneOf(SEAT, TABLE_TOP)),
    ]),
  mistakes: [
    {
      id: 'helpers-are-hit',
      versions: [
        edited(solution, {
          'intersectObject(furniture)': 'intersectObject(furniture.parent)',
          'pieceOf(hit.object)': 'hit.object',
        }),
        edited(solution, {
          'intersectObject(furniture)': 'intersectObject(furniture.parent)',
          'object.parent !== furniture':
            'object.parent !== furniture && object.parent !== furniture.parent',
        }),
      ],
    },
    { id: 'part-selected', versions: [edited(solution, { 'pieceOf(hit.object)': 'hit.object' })] },
    {
      id: 'one-level-up',
      versions: [edited(solution, { 'pieceOf(hit.object)': 'hit.object.parent' })],
    },
    {
      id: 'climbs-too-far',
      versions: [
        edited(solution, { 'object.parent !== furniture': 'object.parent !== furniture.parent' }),
      ],
    },
    {
      id: 'first-in-list',
      versions: [
        edited(solution, {
          'select(hit ? pieceOf(hit.object) : null);':
            'select(furniture.children.find((piece) => raycaster.intersectObject(piece).length));',
        }),
      ],
    },
    {
      id: 'miss-ignored',
      versions: [
        edited(solution, {
          'select(hit ? pieceOf(hit.object) : null);': 'if (hit) select(pieceOf(hit.object));',
        }),
      ],
    },
  ],
});
