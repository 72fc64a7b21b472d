import { find } from '../../figure/live/dom.ts';
import { bindPredictions } from '../figure/page/predictions.ts';
import { bindShare } from '../figure/page/share.ts';
import { bindSteps, type Stepped } from '../figure/page/steps.ts';

/** A lesson with no figure: every step shows a program. */
export function mountProgramLesson(page: HTMLElement): void {
  const root = find(page, '.figure');
  const steps: Stepped & { stepId: string } = Object.assign(new EventTarget(), {
    stepId: '',
    open(stepId: string) {
      root.dataset.currentStep = steps.stepId = stepId;
      steps.dispatchEvent(new Event('change'));
    },
  });
  bindSteps(page, root, steps);
  bindPredictions(page);
  bindShare(page);
  root.dataset.status = 'idle';
}
