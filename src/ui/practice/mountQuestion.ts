import { loadQuestion } from '../../exercise/question/loadQuestions.ts';
import { FIRST_SEED, givenFor, mark } from '../../exercise/question/question.ts';
import { find } from '../../figure/live/dom.ts';
import { element, withCode } from '../forms/elements.ts';
import { replaceIfChanged } from '../work/replaceIfChanged.ts';
import { onStoredElsewhere, profile } from '../work/work.ts';
import { markFeedback } from './feedback.ts';

export async function mountQuestion(section: HTMLElement, lessonFolder: string): Promise<void> {
  const question = await loadQuestion(lessonFolder, section.dataset.question ?? '');
  const input = find<HTMLInputElement>(section, 'input');
  const verdict = find(section, '[data-verdict]');
  let seed = profile.question(question.id)?.seed ?? FIRST_SEED;
  /** What the verdict on show is about. */
  let checked: { seed: string; typed: string } | null = null;

  const show = (): void => {
    const work = profile.question(question.id);
    seed = work?.seed ?? seed;
    if (work && input.value !== work.typed) input.value = work.typed;
    if (checked?.seed !== seed || checked.typed !== input.value) verdict.replaceChildren();
    replaceIfChanged(find(section, '[data-prompt]'), [
      element('span', '', ...withCode(question.prompt(givenFor(question, seed)))),
    ]);
    find(section, '[data-passed]').hidden = !work?.solvedAt;
  };
  const save = (changes: { seed?: string; typed?: string }, isSolved = false): void => {
    const now = Date.now();
    profile.changeQuestion(question.id, (work) => ({
      ...{ seed, typed: input.value, savedAt: now, ...changes },
      solvedAt: work?.solvedAt ?? (isSolved ? now : null),
    }));
    show();
  };

  const check = (): void => {
    const result = mark(question, seed, input.value);
    save({}, result.kind === 'right');
    checked = { seed, typed: input.value };
    verdict.replaceChildren(markFeedback(result));
  };
  find(section, '[data-check]').addEventListener('click', check);
  input.addEventListener('keydown', ({ key, isComposing }) => {
    if (key === 'Enter' && !isComposing) check();
  });
  input.addEventListener('input', () => {
    save({});
  });
  find(section, '[data-new-numbers]').addEventListener('click', () => {
    save({ seed: Date.now().toString(36), typed: '' });
  });

  // Some phones' keyboards hide the minus sign. Keeping the focus keeps the keyboard open.
  const minus = find(section, '[data-minus]');
  minus.addEventListener('mousedown', (event) => {
    event.preventDefault();
  });
  minus.addEventListener('click', () => {
    input.setRangeText('−', input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
    input.focus();
    save({});
  });

  onStoredElsewhere(profile.keyOf('question', question.id), show);
  // The box takes typing before this code has loaded.
  if (input.value === '') show();
  else save({});
}
