// Lets the reader choose which of the two views is the large one.
import { hasShape } from '../../../figure/draw/emphasis.ts';
import { stepOf } from '../../../figure/model/figure.ts';
import { computeFrame } from '../../../figure/model/frame.ts';
import { flatten } from '../../../figure/model/marks.ts';
import { find } from '../../../figure/live/dom.ts';
import type { FigureStore } from '../../../figure/live/FigureStore.ts';

export function bindSwap(page: HTMLElement, root: HTMLElement, store: FigureStore): void {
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
