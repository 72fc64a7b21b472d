import { firstStepId, type Figure } from '../../figure/model/figure.ts';
import { computeFrame } from '../../figure/model/frame.ts';
import { valuesOf } from '../../figure/model/values.ts';

/** A step's numbers before the reader moves anything. The build writes them into the page. */
export function openingValues(figure: Figure, stepId: string = firstStepId(figure)): object {
  return valuesOf(figure, computeFrame(figure, stepId));
}
