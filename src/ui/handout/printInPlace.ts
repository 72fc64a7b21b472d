import { find, findAll } from '../../figure/live/dom.ts';
import type { FigureStore } from '../../figure/live/FigureStore.ts';
import { computeFrame } from '../../figure/model/frame.ts';
import { valuesOf } from '../../figure/model/values.ts';
import { showValues } from '../figure/page/text.ts';
import { pictureOfFigure } from '../figure/share/picture.ts';
import { placePicture } from './placePicture.ts';

/** The browser's own Print waits for nothing, so only the steps with a figure get a picture. /handout/ has the programs too. */
export function printInPlace(page: HTMLElement, store: FigureStore): void {
  const root = find(page, '.figure');
  const { dataset } = document.documentElement;
  addEventListener('beforeprint', () => {
    const [before, { theme }, { lead }] = [store.snapshot(), dataset, root.dataset];
    dataset.theme = 'light';
    for (const step of findAll(page, '.step:not(.practice, [data-program-step])')) {
      const state = step.id === before.stepId ? before.state : store.stateOnOpening(step.id);
      const { revealed } = store.stateOnOpening(step.id);
      store.restore({ stepId: step.id, state: { ...state, revealed: false } });
      showValues(
        page,
        step.id,
        valuesOf(store.figure, computeFrame(store.figure, step.id, store.state)),
      );
      placePicture(step, pictureOfFigure(root, store, 2));
      if (revealed) store.reveal();
    }
    store.restore(before);
    root.dataset.lead = lead;
    const tidy = (): void => {
      dataset.theme = theme;
      for (const picture of findAll(page, '.step-picture')) picture.remove();
    };
    addEventListener('afterprint', tidy, { once: true });
  });
}
