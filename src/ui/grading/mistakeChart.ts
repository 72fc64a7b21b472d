import type { ItemTally } from '../../course/grading/mistakes.ts';
import { element, withCode } from '../forms/elements.ts';

/** Bars on one scale, so that exercises can be compared. It names no student, so it can be projected. */
export function mistakeChart(tallies: readonly ItemTally[]): HTMLElement {
  const longest = Math.max(
    1,
    ...tallies.flatMap(({ mistakes }) => mistakes.map(({ handedIn, mended }) => handedIn + mended)),
  );
  const bar = (className: string, count: number, meaning: string): HTMLElement | string => {
    const made = element(
      'span',
      className,
      String(count),
      element('span', 'sr-only', ` ${meaning}.`),
    );
    made.style.width = `${String((100 * count) / longest)}%`;
    return count > 0 ? made : '';
  };
  const panels = tallies.map(({ title, right, notStarted, total, mistakes }) =>
    element(
      'div',
      'tally',
      element('h3', '', title),
      element(
        'p',
        'note',
        `${String(right)} of ${String(total)} right${notStarted > 0 ? `, ${String(notStarted)} not started` : ''}`,
      ),
      ...mistakes.map(({ name, handedIn, mended }) =>
        element(
          'div',
          'mistake',
          element('span', '', ...withCode(name)),
          element(
            'span',
            'bars',
            bar('handed-in', handedIn, 'handed it in'),
            bar('mended', mended, 'mended it'),
          ),
        ),
      ),
    ),
  );
  const key = (className: string, text: string): HTMLElement =>
    element('span', '', element('i', className), text);
  return element(
    'div',
    'chart',
    element(
      'p',
      'legend',
      key('handed-in', 'Still in the hand-in'),
      key('mended', 'Met on the way and mended, as the hand-ins report'),
    ),
    element('div', 'tallies', ...panels),
  );
}
