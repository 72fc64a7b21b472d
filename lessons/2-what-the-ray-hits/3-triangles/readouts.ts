import * as kit from '#kit/figure';
import { solved, type Frame, type Solved, type Unknown } from './solved.ts';

/** A readout of some of the solution's numbers. */
export function numbers(
  rowsOf: (solution: Solved, frame: Frame) => Record<string, number>,
): (frame: Frame) => Record<string, string> {
  return (frame) => {
    const solution = solved(frame);
    if (!solution) return { 'The ray': 'is parallel' };
    return Object.fromEntries(
      Object.entries(rowsOf(solution, frame)).map(([name, value]) => [
        name,
        kit.formatNumber(value, 2),
      ]),
    );
  };
}

export function ratioOf(solution: Solved, unknown: Unknown): Record<string, number> {
  return {
    Numerator: solution.numerators[unknown],
    Denominator: solution.det,
    [unknown]: solution[unknown],
  };
}
