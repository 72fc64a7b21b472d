import {
  anyVisit,
  at,
  by,
  cancel,
  defineProgram,
  drag,
  edited,
  look,
  move,
  press,
  release,
  touch,
  visit,
} from '#kit/program';
import solution from './solution.js?raw';

const CORNER = at("the table's corner", 1.35, 0.75, 0.8);
const SHADE = at("the lamp's shade", -1.9, 1.5, -1.5);
const FLOOR = at('the floor', 0, 0, 2.1);

export default defineProgram({
  runtime: 'three',
  minutes: 12,
  solution,
  cases: [
    visit([press(CORNER), drag(by(-90, 20)), look, release, move(by(60, 30))]),
    visit([press(SHADE), drag(by(120, 50)), release]),
    visit([press(CORNER), drag(by(40, 0)), release, press(FLOOR), drag(by(60, 0)), release]),
    visit([touch(CORNER), drag(by(-70, 0)), look, cancel, move(SHADE)]),
    visit([touch(CORNER), drag(by(-40, 0)), cancel, press(FLOOR), drag(by(60, 0)), release]),
  ],
  randomCase: (random) =>
    anyVisit(random, [
      press(random.oneOf(CORNER, SHADE)),
      drag(by(random.between(40, 90, 10), 30)),
      release,
    ]),
  mistakes: [
    {
      id: 'orbits-too',
      versions: [
        edited(solution, { 'controls.enabled = false;': '' }),
        edited(solution, {
          'controls.enabled = false;': '',
          'UP, hit.point': 'UP, dragged.position',
          '.add(offset)': '',
        }),
      ],
    },
    {
      id: 'jumps-to-floor-point',
      versions: [edited(solution, { 'UP, hit.point': 'UP, dragged.position', '.add(offset)': '' })],
    },
    { id: 'offset-left-out', versions: [edited(solution, { '.add(offset)': '' })] },
    {
      id: 'plane-on-floor',
      versions: [
        edited(solution, {
          'UP, hit.point': 'UP, dragged.position',
          '.sub(hit.point)': '.sub(raycaster.ray.intersectPlane(dragPlane, point))',
        }),
      ],
    },
    { id: 'controls-stay-off', versions: [edited(solution, { 'controls.enabled = true;': '' })] },
    {
      id: 'cancel-ignored',
      versions: [edited(solution, { "canvas.addEventListener('pointercancel', drop);": '' })],
    },
  ],
});
