import * as kit from '#kit/figure';
import { vec3 } from '#picker';
import { boardUnder, givenIn, hillsOn, toWorld } from '#shared/board.ts';
import { boardStep, glassTerrain } from '#shared/boardStep.ts';
import { USUAL, verticesOf } from './given.ts';

const step = boardStep(boardUnder(USUAL), (situation) => {
  const given = givenIn(situation, USUAL);
  const { x, z } = toWorld(given, vec3(0, 0, 0));
  const from = vec3(x - 0.45, 0, 0.7 * z * given.rowDirection);
  const to = { ...from, z: -from.z };
  const text = `rows: ${given.rowDirection === 1 ? '+z' : '−z'}`;
  return {
    marks: [
      glassTerrain(hillsOn(given), { hasDiagonals: false }),
      verticesOf(given).map((vertex, index) => [
        kit.dot(vertex, { tone: 'ink', size: 2.5 }),
        kit.label(vertex, String(index), { tone: 'ink', side: 'nw' }),
      ]),
      kit.arrow(from, to, { tone: 'object', size: 2 }),
      kit.label(to, text, { tone: 'object', side: to.z > 0 ? 's' : 'n' }),
    ],
    focus: kit.boxCorners(vec3(x - 0.6, 0, z - 0.3), vec3(0.15 - x, 0.2, 0.4 - z)),
  };
});

export default {
  ...step,
  readout({ state }) {
    const { columns, rows, rowDirection } = givenIn(state, USUAL);
    return {
      Columns: String(columns),
      Rows: String(rows),
      'Row direction': kit.formatNumber(rowDirection),
    };
  },
} satisfies kit.Step<kit.PracticeState>;
