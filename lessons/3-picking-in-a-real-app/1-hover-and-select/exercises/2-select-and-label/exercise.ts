import {
  anyVisit,
  at,
  click,
  defineProgram,
  edited,
  key,
  look,
  on,
  tap,
  visit,
} from '#kit/program';
import solution from './solution.js?raw';

const SOFA = at('the sofa', 0.7, 0.5, -1.8);
const TABLE = at('the table', 0.3, 0.75, 0.4);
const CHAIR = at('the left chair', -1.1, 0.45, 0.5);
const CUPBOARD = at('the cupboard', -2.45, 1, -0.6);
const FLOOR = at('the floor', -1.6, 0, 2);
const BUTTON = on("the toolbar's left button", '#left');

export default defineProgram({
  runtime: 'three',
  minutes: 10,
  solution,
  cases: [
    visit([click(SOFA), look, click(TABLE)]),
    visit([click(CUPBOARD), click(FLOOR)]),
    visit([click(SOFA), key('ArrowRight')]),
    visit([click(SOFA), click(BUTTON)]),
    visit([click(SOFA), tap(CHAIR)]),
    visit([click(TABLE)], { pixelRatio: 2 }),
  ],
  randomCase: (random) => anyVisit(random, [click(random.oneOf(SOFA, TABLE, CHAIR, CUPBOARD))]),
  mistakes: [
    { id: 'no-label', versions: [edited(solution, { 'label.hidden = !selected;': '' })] },
    { id: 'label-not-flipped', versions: [edited(solution, { '(1 - ndc.y)': '(1 + ndc.y)' })] },
    {
      id: 'buffer-pixels',
      versions: [
        edited(solution, {
          'canvas.clientWidth': 'canvas.width',
          'canvas.clientHeight': 'canvas.height',
        }),
      ],
    },
    {
      id: 'label-placed-once',
      versions: [
        edited(solution, {
          'placeLabel(); });': '});',
          'select(pieceAt(event));': 'select(pieceAt(event)); placeLabel();',
        }),
      ],
    },
    {
      id: 'label-stays',
      versions: [
        edited(solution, {
          'label.hidden = !selected; if (!selected) return;':
            'if (!selected) return; label.hidden = false;',
        }),
      ],
    },
    {
      id: 'miss-ignored',
      versions: [
        edited(solution, {
          'select(pieceAt(event));': 'if (pieceAt(event)) select(pieceAt(event));',
        }),
      ],
    },
    {
      id: 'through-the-toolbar',
      versions: [
        edited(solution, { "canvas.addEventListener('click'": "window.addEventListener('click'" }),
      ],
    },
    {
      id: 'last-hover',
      versions: [
        edited(solution, {
          "canvas.addEventListener('click', (event) => { select(pieceAt(event));":
            "let hovered = null;\ncanvas.addEventListener('pointermove', (event) => (hovered = pieceAt(event)));\ncanvas.addEventListener('click', () => { select(hovered);",
        }),
      ],
    },
    { id: 'no-unit', versions: [edited(solution, { '`${x}px`': 'x', '`${y}px`': 'y' })] },
  ],
});
