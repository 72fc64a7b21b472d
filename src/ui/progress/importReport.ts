import { forgetImports, importsOf, undoLastImport, type Import } from '../../course/imports.ts';
import type { ImportOutcome } from '../../course/workFile.ts';
import { find } from '../../figure/live/dom.ts';
import { button, element } from '../forms/elements.ts';
import { feedback } from '../practice/feedback.ts';
import { replaceIfChanged } from '../work/replaceIfChanged.ts';
import { shownTime } from '../work/shownTime.ts';
import { profile } from '../work/work.ts';

const OUTCOMES: Record<ImportOutcome, string> = {
  added: 'added.',
  updated:
    "the file's code is newer, and is now your draft. Your old draft is under “Your other versions”.",
  'yours-is-newer':
    "your draft is newer, and stays. The file's code is under “Your other versions”.",
  same: 'no change to your draft.',
};
const LAPSED =
  " The file's passing code is kept, but the cases have changed, and it fails today's.";

/** The line above the report. */
export function tell(section: HTMLElement, ...news: Parameters<typeof feedback> | []): void {
  find(section, '[data-import-news]').replaceChildren(news.length === 0 ? '' : feedback(...news));
}

/** It is drawn from storage, so it outlasts a reload and a change of person. */
export function showLastImport(section: HTMLElement, titles: ReadonlyMap<string, string>): void {
  const holder = find(section, '[data-last-import]');
  const last = importsOf(profile).at(-1);
  if (!last) {
    holder.replaceChildren();
    return;
  }
  const titleOf = (id: string): string => titles.get(id) ?? id;
  const finish = (...news: Parameters<typeof feedback>): void => {
    tell(section, ...news);
    find(section, '[data-import]').focus();
  };

  const undo = button('Undo this import', () => {
    const places = undoLastImport(profile).map((key) => {
      const [kind, id = ''] = key.split('/');
      if (kind === 'exercise') return `“${titleOf(id)}”`;
      return kind === 'question' ? `the question “${id.replaceAll('-', ' ')}”` : 'an assignment';
    });
    finish(
      'neutral',
      `The import of ${last.fileName} is undone`,
      places.length === 0
        ? 'Your work is as it was before.'
        : `You have worked on ${new Intl.ListFormat('en').format(new Set(places))} since. That work stays as it is, with whatever it took from the file.`,
    );
  });
  const keep = button('Keep it', () => {
    forgetImports(profile);
    finish('neutral', 'The import stays', 'It is part of your work now.');
  });
  replaceIfChanged(holder, [report(last, titleOf), element('div', 'toolbar', undo, keep)]);
}

function report(done: Import, titleOf: (id: string) => string): HTMLElement {
  const lines = Object.entries(done.outcomes).map(([id, outcome]) =>
    element(
      'li',
      '',
      `${titleOf(id)}: ${OUTCOMES[outcome]}${done.lapsed.includes(id) ? LAPSED : ''}`,
    ),
  );
  const box = feedback(
    'right',
    `Imported ${done.fileName} on ${shownTime(done.importedAt)}`,
    `Exercises and programs: ${String(lines.length)}. Questions: ${String(done.questionCount)}. Assignments: ${String(done.assignmentCount)}.`,
  );
  box.append(element('ul', '', ...lines));
  return box;
}
