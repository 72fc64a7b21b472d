import { find, findAll, setText } from '../../../figure/live/dom.ts';

/** `onAnswer` hears of the prediction that was answered. */
export function bindPredictions(
  page: HTMLElement,
  onAnswer?: (prediction: HTMLElement) => void,
): void {
  for (const prediction of findAll(page, '[data-predict]')) {
    const options = findAll(prediction, 'button[data-option]');
    const answer = find(prediction, '[data-is-right]');
    for (const option of options) {
      option.addEventListener('click', () => {
        for (const other of options) other.ariaPressed = String(other === option);
        answer.classList.add('is-answer');
        const verdict =
          option === answer ? 'Right.' : `Not quite. The answer is: ${answer.textContent.trim()}.`;
        setText(find(prediction, '[role="status"]'), verdict);
        find(prediction, '.explanation').hidden = false;
        onAnswer?.(prediction);
      });
    }
  }
}
