import { leadOf, type Figure } from '../model/figure.ts';
import { bindControls } from './controlInput.ts';
import { find } from './dom.ts';
import { FigureLoop } from './FigureLoop.ts';
import { FigureStore } from './FigureStore.ts';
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
  bindLead(root, store);
  bindSteps(page, root, store);
  find(page, '[data-reset]').addEventListener('click', () => {
    store.open(store.stepId);
  });
  return store;
}

/** Each step chooses its large view. The reader may swap them, until the next step. */
function bindLead(root: HTMLElement, store: FigureStore): void {
  let { stepId } = store;
  store.addEventListener('change', () => {
    if (stepId === store.stepId) return;
    stepId = store.stepId;
    root.dataset.lead = leadOf(store.figure, stepId);
  });
  root.querySelector('[data-swap]')?.addEventListener('click', () => {
    root.dataset.lead = root.dataset.lead === 'camera' ? 'observer' : 'camera';
    store.changed();
  });
}
