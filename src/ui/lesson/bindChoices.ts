import { findAll } from '../../figure/live/dom.ts';

/** A reader may try every option. A check goes by the first that they chose. */
export function bindChoices(section: HTMLElement): void {
  const questions = findAll(section, '[data-choice]');
  const firstTries = new Map<HTMLElement, boolean>();
  for (const question of questions) {
    const [options, reasons] = [findAll(question, 'button'), findAll(question, '.feedback')];
    for (const option of options)
      option.addEventListener('click', () => {
        for (const other of options) other.ariaPressed = String(other === option);
        reasons.forEach((reason, i) => (reason.hidden = options[i] !== option));
        if (!firstTries.has(question)) firstTries.set(question, 'isRight' in option.dataset);
        if (firstTries.size < questions.length) return;
        const outcome = [...firstTries.values()].every(Boolean) ? 'skip' : 'read';
        section.querySelector(`[data-outcome="${outcome}"]`)?.removeAttribute('hidden');
      });
  }
}
