import { find } from '../../../figure/live/dom.ts';
import type { FigureStore } from '../../../figure/live/FigureStore.ts';
import { mountFigure } from '../../../figure/live/mountFigure.ts';
import { stepOf, type Figure } from '../../../figure/model/figure.ts';
import { valuesOf } from '../../../figure/model/values.ts';
import { addressed } from './address.ts';
import { bindControls, openStepAround, showControls } from './controlInput.ts';
import { bindPredictions } from './predictions.ts';
import { bindShare } from './share.ts';
import { bindSteps } from './steps.ts';
import { bindSwap } from './swapViews.ts';
import { bindSymbols, showReadout, showValues } from './text.ts';

/** Runs the figure inside `page`, and ties to it the text, controls and steps around it. */
export function mountOnPage(page: HTMLElement, figure: Figure): FigureStore {
  const root = find(page, '.figure');
  const store = mountFigure(root, figure);
  store.onFrame((frame, yours) => {
    showValues(page, store.stepId, valuesOf(figure, frame));
    showControls(page, store);
    showReadout(root, stepOf(figure, store.stepId).readout?.(frame, yours));
  });

  bindControls(page, store);
  bindSymbols(page, store);
  bindPredictions(page, (prediction) => {
    openStepAround(prediction, store);
    store.reveal();
  });
  bindSwap(page, root, store);
  bindSteps(page, root, store);
  find(page, '[data-reset]').addEventListener('click', () => {
    store.open(store.stepId);
  });
  const followLink = (): void => {
    if (addressed().code === undefined) return;
    const opening = import('../share/openLink.ts').then(({ openLink }) => openLink(page, store));
    void store.redrawAfter(opening);
  };
  addEventListener('hashchange', followLink);
  followLink();
  bindShare(page, store);
  return store;
}
