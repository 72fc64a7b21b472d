import { findAll } from '../../figure/live/dom.ts';

/** The first of these at which all fits is taken. Below the smallest type, the back row could read none of it. */
const ATTEMPTS = [
  { scale: 1, spared: '' },
  { scale: 0.9, spared: '' },
  { scale: 0.9, spared: 'spares-still' },
  { scale: 0.8, spared: 'spares-still' },
  { scale: 0.8, spared: 'spares-still spares-tables' },
];

/** Fits a step's formulas and controls into their panel. It leaves out formulas with no live numbers, and then tables, if it must. */
export function fitPanel(panel: HTMLElement): void {
  delete panel.dataset.isEmpty;
  if (!findAll(panel, ':scope > *').some(({ offsetHeight }) => offsetHeight > 0))
    panel.dataset.isEmpty = '';
  const overflows = (box: HTMLElement): boolean => box.scrollWidth > box.clientWidth + 2;
  for (const { scale, spared } of ATTEMPTS) {
    panel.style.setProperty('--fit', String(scale));
    panel.dataset.fit = spared;
    const isTooTall = panel.scrollHeight > panel.clientHeight + 2;
    if (!isTooTall && ![panel, ...findAll(panel, '.formula')].some(overflows)) return;
  }
}
