// Which of the two views is the large one.
import { hasShape } from '../draw/emphasis.ts';
import { leadOf, stepOf } from '../model/figure.ts';
import { computeFrame } from '../model/frame.ts';
import { flatten } from '../model/marks.ts';
import { find } from './dom.ts';
import type { FigureStore } from './FigureStore.ts';

/** Each step chooses its large view. The reader may swap them, until the next step. */
export function bindLead(page: HTMLElement, root: HTMLElement, store: FigureStore): void {
  let { stepId } = store;
  store.addEventListener('change', () => {
    if (stepId === store.stepId) return;
    stepId = store.stepId;
    root.dataset.lead = leadOf(store.figure, stepId);
  });

  const otherView = (): string => (root.dataset.lead === 'camera' ? 'observer' : 'camera');
  const swap = (): void => {
    root.dataset.lead = otherView();
    store.changed();
  };
  root.querySelector('[data-swap]')?.addEventListener('click', swap);

  // On a phone the other view is a thumbnail, laid over the large one. A shape is lost in it.
  page.addEventListener('click', ({ target }) => {
    const shape = (target as Element).closest<HTMLElement>('[data-shape]')?.dataset.shape;
    if (shape === undefined) return;
    const { position } = getComputedStyle(find(root, `[data-view="${otherView()}"]`));
    if (position === 'absolute' && viewsWith(shape, store).join() === otherView()) swap();
  });
}

function viewsWith(shape: string, store: FigureStore): string[] {
  const frame = computeFrame(store.figure, store.stepId, store.shownState());
  const { camera, observer, diagram } = stepOf(store.figure, store.stepId).draw(frame);
  return Object.entries({ camera, observer: diagram?.marks ?? observer })
    .filter(([, marks]) => flatten(marks).some((mark) => hasShape(mark, shape)))
    .map(([view]) => view);
}
