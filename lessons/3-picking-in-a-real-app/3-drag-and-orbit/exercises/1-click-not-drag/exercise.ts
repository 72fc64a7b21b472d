import {
  anyVisit,
  at,
  by,
  click,
  defineProgram,
  drag,
  edited,
  look,
  press,
  release,
  tap,
  touch,
  visit,
} from '#kit/program';
import solution from './solution.js?raw';

const CUSHION = at("one of the sofa's cushions", 1.2, 0.52, -1.7);
const TABLE_TOP = at('the table', 0.8, 0.75, 0.5);
const SEAT = at("the chair's seat", -0.5, 0.54, 0.1);
const SHADE = at("the lamp's shade", -1.9, 1.5, -1.5);
const FLOOR = at('the floor', 0, 0, 2.1);

const SLOW_DRAG = Array.from({ length: 6 }, () => drag(by(4, 0)));

export default defineProgram({
  runtime: 'three',
  minutes: 6,
  solution,
  cases: [
    visit([click(SEAT), look, press(FLOOR), drag(by(50, 0)), release, look, click(TABLE_TOP)]),
    visit([press(CUSHION), drag(by(2, 0)), release, look, click(FLOOR)]),
    visit([click(SEAT), press(TABLE_TOP), drag(by(80, 0)), drag(by(-79, 0)), release]),
    visit([click(SEAT), press(TABLE_TOP), drag(by(0, 40)), release]),
    visit([tap(SEAT), touch(FLOOR), drag(by(0, -40)), release]),
    visit([click(SEAT), press(FLOOR), ...SLOW_DRAG, release]),
  ],
  randomCase: (random) =>
    anyVisit(random, [
      click(random.oneOf(CUSHION, SHADE)),
      press(FLOOR),
      drag(by(random.signed(30, 60, 10), 0)),
      release,
    ]),
  mistakes: [
    {
      id: 'every-release-clicks',
      versions: [edited(solution, { 'if (press?.isDrag) return;': '' })],
    },
    {
      id: 'ends-compared',
      versions: [
        edited(solution, {
          'if (press?.isDrag) return;':
            'if (Math.hypot(event.clientX - press.x, event.clientY - press.y) > TOLERANCE) return;',
        }),
      ],
    },
    { id: 'one-axis', versions: [edited(solution, { 'Math.hypot(dx, dy)': 'Math.abs(dx)' })] },
    { id: 'no-tolerance', versions: [edited(solution, { 'TOLERANCE = 5': 'TOLERANCE = 0' })] },
    {
      id: 'never-reset',
      versions: [edited(solution, { 'isDrag: false': 'isDrag: press?.isDrag' })],
    },
    {
      id: 'each-move-measured',
      versions: [
        edited(solution, { 'Math.hypot(dx, dy)': 'Math.hypot(event.movementX, event.movementY)' }),
      ],
    },
  ],
});
