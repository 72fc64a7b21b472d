import { anyVisit, at, defineProgram, edited, look, move, visit } from '#kit/program';
import solution from './solution.js?raw';

const onBackWall = (x: number, y: number): ReturnType<typeof at> => at('the back wall', x, y, -2.5);
const onSideWall = (y: number, z: number): ReturnType<typeof at> => at('the side wall', -3, y, z);
const FLOOR = at('the floor', 0, 0, 1);

export default defineProgram({
  runtime: 'three',
  minutes: 8,
  solution,
  cases: [
    visit([move(onBackWall(-1.13, 1.38)), look, move(FLOOR)]),
    visit([move(onSideWall(0.88, 0.62)), look, move(onSideWall(1.12, 0.88))]),
  ],
  randomCase: (random) =>
    anyVisit(random, [
      move(onSideWall(1.1, random.between(-1.4, 1.6, 0.5))),
      look,
      move(onBackWall(random.between(-1.6, 1.9, 0.5), 0.9)),
    ]),
  mistakes: [
    { id: 'object-normal', versions: [edited(solution, { '.applyNormalMatrix(toWorld)': '' })] },
    {
      id: 'looks-at-normal',
      versions: [edited(solution, { 'picture.position.clone().add(normal)': 'normal' })],
    },
    {
      id: 'not-turned',
      versions: [edited(solution, { 'picture.lookAt(picture.position.clone().add(normal));': '' })],
    },
    { id: 'not-lifted', versions: [edited(solution, { '.addScaledVector(normal, 0.06)': '' })] },
    { id: 'not-snapped', versions: [edited(solution, { '.round()': '' })] },
    {
      id: 'snapped-down',
      versions: [edited(solution, { '.round()': '.addScalar(1e-6).floor()' })],
    },
  ],
});
