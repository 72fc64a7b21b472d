import * as kit from '#kit/figure';
import { vec3, type Vec3 } from '#picker';
import { vertexAt } from '#kit/terrain';
import { boardUnder, givenIn, hillsOn, toWorld, upTo } from '#shared/board.ts';
import { boardStep, glassTerrain } from '#shared/boardStep.ts';
import { USUAL } from './given.ts';

const step = boardStep(boardUnder(USUAL), (situation) => {
  const terrain = hillsOn(givenIn(situation, USUAL));
  const { columns, rows, spacing } = terrain;
  const at = (row: number, column: number): Vec3 =>
    toWorld(terrain, vertexAt(terrain, row, column));
  const style = { tone: 'object' } as const;
  return {
    marks: [
      glassTerrain(terrain),
      upTo(rows).map((row) =>
        upTo(columns).map((column) => kit.dot(at(row, column), { tone: 'ink', size: 2.5 })),
      ),
      kit.line([at(0, 0), at(0, 1)], { ...style, size: 4 }),
      kit.label(kit.blend(at(0, 0), at(0, 1), 0.5), `spacing ${kit.formatNumber(spacing)}`, {
        ...style,
        side: 'n',
      }),
      kit.label(at(0, columns - 1), `${String(columns)} columns`, { tone: 'ink', side: 'n' }),
      kit.label(at(rows - 1, 0), `${String(rows)} rows`, { tone: 'ink', side: 'w' }),
    ],
    // There is room for a result that is one cell too large.
    focus: kit
      .boxCorners(
        vec3(-0.2 * spacing, 0, -0.4 * spacing),
        vec3(columns * spacing, 0, rows * spacing),
      )
      .map((corner) => toWorld(terrain, corner)),
  };
});

export default {
  ...step,
  readout({ state }) {
    const { columns, rows, spacing } = givenIn(state, USUAL);
    return { Columns: String(columns), Rows: String(rows), Spacing: kit.formatNumber(spacing) };
  },
} satisfies kit.Step<kit.PracticeState>;
