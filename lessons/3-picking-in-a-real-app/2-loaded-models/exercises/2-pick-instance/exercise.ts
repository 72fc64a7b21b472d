import { anyVisit, at, click, defineProgram, edited, look, visit } from '#kit/program';
import solution from './solution.js?raw';

const tile = (id: number): ReturnType<typeof at> =>
  at(`tile ${String(id)}`, (id % 6) - 2.5, 0.06, Math.floor(id / 6) - 2);
const WALL = at('the wall', 0, 1.5, -2.5);

export default defineProgram({
  runtime: 'three',
  minutes: 4,
  solution,
  cases: [
    visit([click(tile(15)), look, click(WALL), look, click(tile(20))]),
    visit([click(tile(9)), click(tile(0))]),
  ],
  randomCase: (random) => anyVisit(random, [click(tile(random.between(1, 22, 1)))]),
  mistakes: [
    {
      id: 'material-colour',
      versions: [
        edited(solution, {
          'tiles.setColorAt(hit.instanceId, PAINT);': 'tiles.material.color.copy(PAINT);',
        }),
      ],
    },
    {
      id: 'face-for-instance',
      versions: [edited(solution, { 'hit.instanceId': 'hit.faceIndex' })],
    },
    {
      id: 'zero-is-false',
      versions: [edited(solution, { 'if (!hit) return;': 'if (!hit?.instanceId) return;' })],
    },
  ],
});
