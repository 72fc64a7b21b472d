// The verdict, and under it the questions that it waits for.
import { FIELDS, type FieldName, type Form } from '../../doctor/form.ts';
import type { Question } from '../../doctor/questions.ts';
import type { Verdict } from '../../doctor/verdict.ts';
import { button, element, withCode } from '../forms/elements.ts';
import { feedback } from '../practice/feedback.ts';

export interface Answering {
  answer(values: Form): void;
  goTo(field: FieldName): void;
}

function questionItem({ field, text, answers = {} }: Question, page: Answering): HTMLElement {
  const ready = Object.entries(answers).map(([words, values]) =>
    button(words, () => {
      page.answer(values);
    }),
  );
  const toBox = button('Go to the box', () => {
    page.goTo(field);
  });
  toBox.title = FIELDS[field].label;
  return element(
    'li',
    '',
    element('p', '', ...withCode(text)),
    // Two ready answers are all that there are.
    element('div', 'toolbar', ...ready, ready.length > 1 ? '' : toBox),
  );
}

export function headline(
  { mood, heading, message, questions }: Verdict,
  page: Answering,
): HTMLElement {
  const box = feedback(mood, heading, message);
  const items = questions.map((question) => questionItem(question, page));
  if (items.length > 0) box.append(element('ul', 'plain open-questions', ...items));
  return box;
}
