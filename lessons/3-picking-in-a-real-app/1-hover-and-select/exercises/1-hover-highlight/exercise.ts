import { anyVisit, at, defineProgram, edited, key, look, move, on, visit } from '#kit/program';
import solution from './solution.js?raw';

const SOFA = at('the sofa', 0.7, 0.5, -1.8);
const TABLE = at('the table', 0.3, 0.75, 0.4);
const CHAIR = at('the left chair', -1.1, 0.45, 0.5);
const CUPBOARD = at('the cupboard', -2.45, 1, -0.6);
const FLOOR = at('the floor', -1.6, 0, 2);
const TOOLBAR = on('the toolbar', '#right');
const SOFA_END = at("the sofa's right end", 1.7, 0.5, -1.7);

export default defineProgram({
  runtime: 'three',
  minutes: 10,
  solution,
  cases: [
    visit([look, move(SOFA)]),
    visit([move(SOFA), move(TABLE), look, move(FLOOR)]),
    visit([move(CHAIR)]),
    visit([move(SOFA_END), key('ArrowLeft'), key('ArrowLeft')]),
    visit([move(TABLE), move(TOOLBAR)]),
  ],
  randomCase: (random) =>
    anyVisit(random, [move(random.oneOf(SOFA, TABLE)), look, move(random.oneOf(CHAIR, CUPBOARD))]),
  mistakes: [
    {
      id: 'never-restored',
      versions: [edited(solution, { 'if (hovered) hovered.material.emissive.set(0x000000);': '' })],
    },
    {
      id: 'shared-material',
      versions: [edited(solution, { 'piece.material = piece.material.clone();': '' })],
    },
    {
      id: 'only-on-move',
      versions: [
        edited(solution, {
          'lastMove = event;': 'setHovered(pieceAt(event));',
          'lastMove = null; });': 'setHovered(null); });',
          'setHovered(lastMove ? pieceAt(lastMove) : null);': '',
        }),
      ],
    },
    { id: 'pointer-never-leaves', versions: [edited(solution, { 'lastMove = null; });': '});' })] },
    {
      id: 'through-the-toolbar',
      versions: [
        edited(solution, {
          "canvas.addEventListener('pointermove'": "window.addEventListener('pointermove'",
          'lastMove = null; });': '});',
        }),
      ],
    },
    {
      id: 'pointer-starts-at-centre',
      versions: [
        edited(solution, {
          'let lastMove = null;':
            'let lastMove = { clientX: innerWidth / 2, clientY: innerHeight / 2 + 12 };',
        }),
      ],
    },
    {
      id: 'no-cursor',
      versions: [edited(solution, { "canvas.style.cursor = hovered ? 'pointer' : '';": '' })],
    },
    {
      id: 'cursor-stays',
      versions: [
        edited(solution, {
          "canvas.style.cursor = hovered ? 'pointer' : '';":
            "if (hovered) canvas.style.cursor = 'pointer';",
        }),
      ],
    },
  ],
});
