// Ties the words around a figure to it: live numbers, and symbols that light shapes.
import { slotText } from '../../../figure/model/values.ts';
import { find, findAll, setText } from '../../../figure/live/dom.ts';
import type { FigureStore } from '../../../figure/live/FigureStore.ts';

/** Fills the slots of the current step, and those outside any step. The rest keep their numbers. */
export function showValues(page: HTMLElement, stepId: string, values: object): void {
  for (const slot of findAll(page, '[data-slot]')) {
    const { slot: path = '', digits } = slot.dataset;
    if ((slot.closest<HTMLElement>('[data-step]')?.dataset.step ?? stepId) !== stepId) continue;
    setText(slot, slotText(values, path, digits === undefined ? undefined : Number(digits)));
  }
}

/** Shows a step's own rows in place of the two hits, or the hits again if it has none. */
export function showReadout(root: HTMLElement, rows?: Readonly<Record<string, string>>): void {
  const own = root.querySelector<HTMLElement>('[data-own-readout]');
  if (!own) return;
  own.hidden = !rows;
  find(root, '.final-hit:not([data-own-readout])').hidden = Boolean(rows);
  own.replaceChildren(
    ...Object.entries(rows ?? {}).map(([name, value]) => {
      const row = document.createElement('div');
      setText(row.appendChild(document.createElement('dt')), name);
      setText(row.appendChild(document.createElement('dd')), value);
      return row;
    }),
  );
}

export function bindSymbols(page: HTMLElement, store: FigureStore): void {
  const lightFrom = ({ target }: Event): void => {
    store.light((target as Element).closest<HTMLElement>('[data-shape]')?.dataset.shape ?? null);
  };
  // A tap sends `pointerover` too, and the shape stays lit until the next tap.
  page.addEventListener('pointerover', lightFrom);
  page.addEventListener('focusin', lightFrom);
  page.addEventListener('pointerleave', ({ pointerType }) => {
    if (pointerType !== 'touch') store.light(null);
  });
}
