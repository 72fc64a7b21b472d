import { examine } from '../../doctor/examine.ts';
import { FormError, type FieldName, type Form } from '../../doctor/form.ts';
import { readForm } from '../../doctor/readForm.ts';
import { answered, newSheet, replaced, typed, withPasted, type Sheet } from '../../doctor/sheet.ts';
import { SUSPECTS } from '../../doctor/suspects.ts';
import { verdictOn } from '../../doctor/verdict.ts';
import { find, findAll } from '../../figure/live/dom.ts';
import { feedback } from '../practice/feedback.ts';
import { EXAMPLES } from './examples.ts';
import { details, type LessonLinks } from './findings.ts';
import { headline, type Answering } from './headline.ts';
import { keepSheet, keptSheet } from './keptSheet.ts';
import { showSheet, type Box } from './showSheet.ts';

const example = (name = ''): Sheet => newSheet(EXAMPLES[name] ?? {}, 'example');

export function mountDoctor(page: HTMLElement): void {
  const lessons = JSON.parse(page.dataset.lessons ?? '') as LessonLinks;
  const form = find<HTMLFormElement>(page, 'form');
  const boxes = findAll<Box>(form, '[name]');
  const pasted = find<HTMLTextAreaElement>(page, '[data-report]');
  const status = find(page, '[data-headline]');
  const results = find(page, '[data-findings]');

  let sheet = newSheet({}, 'typing');
  let isJudged = false;

  const unfolded = (name: FieldName): HTMLElement => {
    const box = find(form, `[name="${name}"]`);
    box.closest('details')?.setAttribute('open', '');
    return box;
  };
  const answering: Answering = {
    answer(values) {
      for (const name of Object.keys(values)) unfolded(name as FieldName);
      judgeAndShow(answered(sheet, values));
      // The button that had the focus is gone.
      status.focus({ preventScroll: true });
    },
    goTo(name) {
      unfolded(name).focus();
    },
  };

  /** Every change goes through here, so no verdict outlives the numbers that it was for. */
  function change(next: Sheet, waiting: string): void {
    sheet = next;
    isJudged = false;
    showSheet(page, sheet);
    for (const box of boxes) box.ariaInvalid = null;
    results.replaceChildren();
    const notice = feedback('neutral', 'No verdict yet', waiting);
    // A screen reader would read the same notice out again at every key.
    if (status.textContent !== notice.textContent) status.replaceChildren(notice);
  }

  function judge(next: Sheet): void {
    change(next, 'The pasted text could not be read. Paste the whole report, or edit a box.');
    isJudged = true;
    keepSheet(sheet);
    if (sheet.isBlocked) return;
    try {
      const { click, evidence } = readForm(sheet.values);
      const examination = examine(click, evidence, SUSPECTS);
      status.replaceChildren(headline(verdictOn(click, evidence, examination), answering));
      results.append(...details(click, evidence, examination, lessons));
    } catch (error) {
      if (!(error instanceof FormError)) throw error;
      status.replaceChildren(feedback('neutral', 'A box needs another look', error.message));
      unfolded(error.field).ariaInvalid = 'true';
    }
  }

  function judgeAndShow(next: Sheet): void {
    judge(next);
    status.scrollIntoView({ block: 'nearest' });
  }

  function startAgain(next: Sheet): Sheet {
    for (const fold of findAll<HTMLDetailsElement>(form, 'details')) fold.open = false;
    return replaced(sheet, next);
  }

  form.addEventListener('input', ({ target }) => {
    const { name, value } = target as Box;
    change(typed(sheet, name as FieldName, value), 'Press Enter, or leave the box.');
  });
  // An edit that is typed and then taken back sends no `change`.
  for (const type of ['change', 'focusout']) {
    form.addEventListener(type, () => {
      if (!isJudged) judge(sheet);
    });
  }
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    judgeAndShow(sheet);
  });
  find(form, '[data-empty]').addEventListener('click', () => {
    judge(startAgain(newSheet({}, 'typing')));
  });
  find(page, '[data-undo]').addEventListener('click', () => {
    judge(sheet.undo?.sheet ?? sheet);
    boxes[0]?.focus({ preventScroll: true });
  });
  for (const button of findAll(page, '[data-example]')) {
    button.addEventListener('click', () => {
      judgeAndShow(startAgain(example(button.dataset.example)));
    });
  }
  pasted.addEventListener('input', () => {
    const next = withPasted(sheet, pasted.value);
    if (next.source === 'report') judgeAndShow(next);
    else if (next.isBlocked) judge(next);
    else change(next, 'Paste a report, or press Examine to judge the boxes as they are.');
  });
  // A link within the page starts a new history entry.
  addEventListener('hashchange', () => {
    keepSheet(sheet);
  });

  // On a slow connection, someone may have begun before this script came.
  const early: Form = Object.fromEntries(boxes.map(({ name, value }) => [name, value]));
  const opening = boxes.some(({ value }) => value !== '')
    ? newSheet(early, 'typing')
    : (keptSheet() ?? example(Object.keys(EXAMPLES)[0]));
  judge(pasted.value === '' ? opening : withPasted(opening, pasted.value));
}
