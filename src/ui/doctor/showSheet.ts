// Writes a sheet into the page: its boxes, and the notes that say whose numbers they are.
import type { FieldName } from '../../doctor/form.ts';
import { problemWith, type Reason, type Sheet } from '../../doctor/sheet.ts';
import { find, findAll, setText } from '../../figure/live/dom.ts';

export type Box = HTMLInputElement | HTMLSelectElement;

const TAKEN_OUT: Record<Reason, string> = {
  example: "The example's other numbers were taken out, so that only yours are judged.",
  'another click': "The report's results were taken out, since they are for another click.",
  overruled: "Some of the report's numbers were taken out, since what you typed replaces them.",
  replaced: 'The numbers that were here have been replaced.',
};

const AN_EXAMPLE = 'These boxes hold an example. Type in one, and the others are emptied.';

const WHOSE: Record<Sheet['source'], string> = {
  typing: '',
  example: 'for an example',
  report: 'for the report',
  'earlier report': 'for an earlier report',
};

export function showSheet(page: HTMLElement, sheet: Sheet): void {
  const { values, source, untouched, isEdited, pasted, isBlocked, undo } = sheet;
  // Setting a box to what it holds would move its caret.
  const put = (box: Box | HTMLTextAreaElement, value: string): void => {
    if (box.value !== value) box.value = value;
  };
  for (const box of findAll<Box>(page, 'form [name]')) {
    const name = box.name as FieldName;
    const isNew = box.value !== (values[name] ?? '') || !isEdited;
    put(box, values[name] ?? '');
    box.classList.toggle('is-untouched', untouched.includes(name));
    // A filled box that is folded away would count unseen.
    if (isNew && box.value !== '') box.closest('details')?.setAttribute('open', '');
  }
  put(find<HTMLTextAreaElement>(page, '[data-report]'), pasted);
  setText(find(page, '[data-paste-status]'), problemWith(pasted));

  const isExample = source === 'example' && untouched.length > 0;
  const notes = [undo ? TAKEN_OUT[undo.reason] : '', isExample ? AN_EXAMPLE : ''];
  setText(find(page, '[data-sheet-note]'), notes.join(' ').trim());
  find(page, '[data-undo]').hidden = !undo;

  const whose = find(page, '[data-whose]');
  setText(whose, `${WHOSE[source]}${isEdited ? ', with your edits' : ''}`);
  whose.hidden = source === 'typing' || isBlocked;
}
