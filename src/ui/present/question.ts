// A prediction as a question for a show of hands.
import { find, findAll } from '../../figure/live/dom.ts';

/** The clinic has several in a step, and shows one at a time. */
export function questionIn(slide: HTMLElement): HTMLElement | null {
  return slide.querySelector('.predict:not([hidden])');
}

export function isRevealed(question: HTMLElement): boolean {
  return !find(question, '.explanation').hidden;
}

export function reveal(question: HTMLElement): void {
  find(question, '[data-is-right]').click();
}

/** The lecturer may have answered it while rehearsing, or for the last class. */
export function conceal(question: HTMLElement): void {
  find(question, '.explanation').hidden = true;
  find(question, '.verdict').replaceChildren();
  for (const option of findAll(question, '.options button')) {
    option.ariaPressed = 'false';
    option.classList.remove('is-answer');
  }
}
