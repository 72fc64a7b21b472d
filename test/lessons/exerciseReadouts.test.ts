// Beside these exercises the pointer's hit is only a prop, so the readout is about the exercise.
import { expect, test } from 'vitest';
import { argumentsOf } from '../../src/exercise/runtimes/plain/arguments.ts';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { openingState, stepOf } from '../../src/figure/model/figure.ts';
import { formatNumber, formatVector } from '../../src/figure/model/format.ts';
import { computeFrame } from '../../src/figure/model/frame.ts';
import { loadFigureWithPractice } from '../../src/ui/lesson/loadFigure.ts';

test.each([
  ['grid-size', 'Columns', (_, [columns]) => String(columns)],
  ['grid-indices', 'Row direction', (_, [, , rowDirection]) => formatNumber(rowDirection)],
  ['diffuse-shade', 'Shade', (shade) => formatNumber(shade)],
  ['height-at', 'Height', (height) => formatNumber(height)],
  ['grid-walk', 'Cells passed', (cells) => String(cells.length)],
  ['ray-segment', 'Gap k', ({ gap }) => formatNumber(gap)],
  ['marquee', 'Inside', (indices) => indices.join(', ') || 'none'],
  ['drag-with-offset', 'To', (to) => (to ? formatVector(to, 2) : 'null, a miss')],
])('beside %s, "%s" agrees with the solution in every worked case', async (id, row, textOf) => {
  const exercise = exerciseById(id);
  const figure = await loadFigureWithPractice(exercise.lessonFolder, [id]);
  const stepId = `exercise-${id}`;
  for (const loaded of [{}, ...exercise.cases]) {
    const state = { ...openingState(figure, stepId), ...loaded };
    const args = argumentsOf(exercise, state);
    const readout = stepOf(figure, stepId).readout(computeFrame(figure, stepId, state));
    expect(readout[row]).toBe(textOf(exercise.solution(...args), args));
  }
});
