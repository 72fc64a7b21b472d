import { firstStepId, type Figure } from '../../figure/model/figure.ts';
import { computeFrame } from '../../figure/model/frame.ts';
import { valuesOf } from '../../figure/model/values.ts';

/** Each number in a step's text asks again. */
const KNOWN = new WeakMap<Figure, Map<string, object>>();

/** A step's numbers before the reader moves anything. The build writes them into the page. */
export function openingValues(figure: Figure, stepId: string = firstStepId(figure)): object {
  const byStep = KNOWN.get(figure) ?? new Map<string, object>();
  const values = byStep.get(stepId) ?? valuesOf(figure, computeFrame(figure, stepId));
  KNOWN.set(figure, byStep.set(stepId, values));
  return values;
}
