import { leadOf, type Figure } from '../model/figure.ts';
import { find } from './dom.ts';
import { FigureLoop } from './FigureLoop.ts';
import { FigureStore, type Snapshot } from './FigureStore.ts';
import { viewsMarkup } from './markup.ts';
import { bindOrbit, bindPointer } from './pointerInput.ts';

export interface MountOptions {
  /** How it opens. By default, at its first step. */
  readonly snapshot?: Snapshot;
  /** Stops the figure, so that its element can be thrown away. */
  readonly signal?: AbortSignal;
}

/** Runs a figure in `element`, and touches nothing outside it. The store that this returns drives it. */
export function mountFigure(
  element: HTMLElement,
  figure: Figure,
  { snapshot, signal }: MountOptions = {},
): FigureStore {
  if (!element.querySelector('[data-view]')) {
    element.classList.add('figure', 'side-by-side');
    element.insertAdjacentHTML('afterbegin', viewsMarkup(figure.description));
  }
  const store = new FigureStore(figure);
  if (snapshot) store.restore(snapshot);

  // Each step chooses its large view. Others may swap them, until the next step.
  let ledStep: string | undefined;
  const chooseLead = (): void => {
    if (ledStep !== store.stepId) element.dataset.lead = leadOf(figure, store.stepId);
    ledStep = store.stepId;
  };
  store.addEventListener('change', chooseLead);
  chooseLead();

  new FigureLoop(element, store, signal);
  bindPointer(find(element, '[data-view="camera"]'), store);
  bindOrbit(find(element, '[data-view="observer"]'), store);
  return store;
}
