import {
  anyVisit,
  at,
  click,
  defineProgram,
  edited,
  look,
  move,
  resize,
  scroll,
  tap,
  visit,
} from '#kit/program';
import solution from './solution.js?raw';

const BALL = at('the ball, where the pillar is behind it', -0.55, 0.95, 1.5);
const CONE = at('the cone, where the box is behind it', 1.6, 0.75, 1.3);
const BOX = at('the top of the box', 0.8, 1.4, -1.2);
const PILLAR = at('the top of the pillar', -1.2, 1.85, -0.7);
const RING = at("the ring's left side", -2.47, 0.58, 0.7);
const HOLE = at("the ring's hole", -2.05, 0.58, 0.6);
const SKY = at('the sky, just above the pillar', -1.1, 2.2, -1.2);
const LOW_ON_BALL = at('the bottom of the ball', -0.5, 0.2, 1.45);
const LOW_ON_CONE = at('the foot of the cone', 1.85, 0.15, 1.5);

export default defineProgram({
  runtime: 'three',
  minutes: 4,
  solution,
  cases: [
    visit([click(PILLAR), look, click(BALL), look, click(CONE)]),
    visit([
      click(SKY),
      look,
      move(BOX),
      look,
      click(RING),
      look,
      click(LOW_ON_BALL),
      look,
      click(LOW_ON_CONE),
    ]),
    visit([click(LOW_ON_CONE), look, click(PILLAR)], { pixelRatio: 2 }),
    visit([click(BOX), scroll(70), click(SKY), look, click(LOW_ON_BALL)]),
    visit([click(BOX), resize(560, 400), click(RING), look, click(LOW_ON_CONE)]),
    visit([tap(CONE), look, tap(RING)]),
    visit([move(BOX), tap(BALL)]),
    visit([click(HOLE), look, click(CONE), click(CONE)]),
  ],
  randomCase: (random) =>
    anyVisit(random, [
      click(random.oneOf(BALL, PILLAR, RING, LOW_ON_BALL)),
      look,
      click(random.oneOf(CONE, BOX, LOW_ON_CONE)),
    ]),
  mistakes: [
    {
      id: 'no-flip',
      versions: [
        edited(solution, { '1 - (2 * y) / rect.height': '(2 * y) / rect.height - 1' }),
        edited(solution, {
          '1 - (2 * y) / rect.height': '(2 * event.clientY) / innerHeight - 1',
          '(2 * x) / rect.width': '(2 * event.clientX) / innerWidth',
        }),
      ],
    },
    {
      id: 'window-for-canvas',
      versions: [
        edited(solution, {
          'canvas.getBoundingClientRect()':
            '{ left: 0, top: 0, width: innerWidth, height: innerHeight }',
        }),
        edited(solution, { 'rect.width': 'innerWidth', 'rect.height': 'innerHeight' }),
      ],
    },
    {
      id: 'corner-left-out',
      versions: [edited(solution, { '- rect.left': '', '- rect.top': '' })],
    },
    {
      id: 'buffer-size',
      versions: [
        edited(solution, { 'rect.width': 'canvas.width', 'rect.height': 'canvas.height' }),
      ],
    },
    {
      id: 'page-coordinates',
      versions: [edited(solution, { clientX: 'pageX', clientY: 'pageY' })],
    },
    {
      id: 'saved-rectangle',
      versions: [
        edited(solution, {
          'const rect = canvas.getBoundingClientRect();': '',
          'const raycaster': 'const rect = canvas.getBoundingClientRect();\nconst raycaster',
        }),
      ],
    },
    {
      id: 'every-hit',
      versions: [
        edited(solution, {
          'const [hit] =': 'const hits =',
          'if (hit)': 'for (const hit of hits)',
        }),
      ],
    },
    {
      id: 'farthest-hit',
      versions: [
        edited(solution, { 'intersectObjects(shapes)': 'intersectObjects(shapes).reverse()' }),
      ],
    },
    {
      id: 'first-in-list',
      versions: [
        edited(solution, {
          'raycaster.intersectObjects(shapes)':
            'shapes.flatMap((shape) => raycaster.intersectObject(shape))',
        }),
      ],
    },
    {
      id: 'on-every-move',
      versions: [
        edited(solution, { "'click'": "'pointermove'" }),
        edited(solution, { "'click'": "'mousemove'" }),
      ],
    },
    {
      id: 'position-from-move',
      versions: [
        edited(solution, {
          "canvas.addEventListener('click', (event)":
            "let event = { clientX: 360, clientY: 232 };\ncanvas.addEventListener('pointermove', (move) => (event = move));\ncanvas.addEventListener('click', ()",
        }),
      ],
    },
    {
      id: 'mouse-only',
      versions: [edited(solution, { 'if (hit)': "if (hit && event.pointerType === 'mouse')" })],
    },
    { id: 'colour-replaced', versions: [edited(solution, { '.set(0xff0000)': ' = 0xff0000' })] },
  ],
});
