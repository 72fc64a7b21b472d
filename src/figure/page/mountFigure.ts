import type { Figure } from '../model/figure.ts';
import { bindControls } from './controlInput.ts';
import { find } from './dom.ts';
import { FigureLoop } from './FigureLoop.ts';
import { FigureStore } from './FigureStore.ts';
import { bindLead } from './lead.ts';
import { bindOrbit, bindPointer } from './pointerInput.ts';
import { bindSteps } from './steps.ts';
import { bindPredictions, bindSymbols } from './text.ts';

/** Brings to life the figure inside `page`, and the text and controls around it. */
export function mountFigure(page: HTMLElement, figure: Figure): FigureStore {
  const root = find(page, '.figure');
  const store = new FigureStore(figure);
  new FigureLoop(page, root, store);

  bindPointer(find(root, '[data-view="camera"]'), store);
  bindOrbit(find(root, '[data-view="observer"]'), store);
  bindControls(page, store);
  bindSymbols(page, store);
  bindPredictions(page, store);
  bindLead(page, root, store);
  bindSteps(page, root, store);
  find(page, '[data-reset]').addEventListener('click', () => {
    store.open(store.stepId);
  });
  return store;
}
