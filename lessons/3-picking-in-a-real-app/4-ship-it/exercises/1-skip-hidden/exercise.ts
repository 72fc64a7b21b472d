import { anyVisit, at, click, defineProgram, edited, key, look, tap, visit } from '#kit/program';
import solution from './solution.js?raw';

const TABLE = at('the table', 0.8, 0.75, 0.5);
const SEAT = at("the chair's seat", -0.5, 0.54, 0.1);
const OVERLAP = at("the lamp's foot, behind where the chair stood", -1.95, 0.06, -1.65);
const CUSHION = at("one of the sofa's cushions", 1.2, 0.52, -1.7);

export default defineProgram({
  runtime: 'three',
  minutes: 5,
  solution,
  cases: [
    visit([click(SEAT), look, key('Delete'), click(SEAT), look, click(TABLE)]),
    visit([click(SEAT), key('Delete'), click(CUSHION), click(SEAT), look, click(OVERLAP)]),
  ],
  randomCase: (random) => {
    const piece = random.oneOf(SEAT, CUSHION);
    return anyVisit(random, [click(piece), key('Delete'), tap(TABLE), look, click(piece)]);
  },
  mistakes: [
    { id: 'hidden-is-picked', versions: [edited(solution, { 'picker.visibleOnly = true;': '' })] },
    {
      id: 'hidden-blocks',
      versions: [
        edited(solution, {
          'picker.visibleOnly = true;': '',
          'hit ? pieceOf': 'hit && pieceOf(hit.object).visible ? pieceOf',
        }),
      ],
    },
    {
      id: 'hidden-swallows-click',
      versions: [
        edited(solution, {
          'picker.visibleOnly = true;': '',
          'select(hit ?': 'if (hit && !pieceOf(hit.object).visible) return;\nselect(hit ?',
        }),
      ],
    },
  ],
});
