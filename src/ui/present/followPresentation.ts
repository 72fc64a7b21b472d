import { find, findAll, setText } from '../../figure/live/dom.ts';
import { onCommandKeys, type Command } from './keys.ts';
import { openNotesChannel, type Notes } from './notesChannel.ts';

/** What is on the screen already, or cannot be used from here. */
const NOT_NOTES =
  'h2, .meaning, .control, .program, .readout, .keys, .verdict, .predict[hidden], [data-race], [data-heightmap-tools], [data-own-image], link, script, .copy';

/** The window of notes. Its keys drive the presentation, since a clicker types into whichever window has the focus. */
export function followPresentation(page: HTMLElement): void {
  let shown: Notes | null = null;
  const channel = openNotesChannel((message) => {
    if (!('notes' in message)) return;
    const isAnotherStep = message.notes?.place !== shown?.place;
    show(page, (shown = message.notes));
    if (isAnotherStep) scrollTo(0, 0);
  });
  const send = (command: Command): void => {
    // Esc here must not end the lecture, and a window cannot make another fill the screen.
    if (shown && !['leave', 'notes', 'full'].includes(command))
      channel.tell({ command, to: shown.from });
  };
  onCommandKeys(send);
  for (const button of findAll(page, '[data-command]'))
    button.addEventListener('click', send.bind(null, button.dataset.command as Command));
  channel.tell({ hello: true });
}

function show(page: HTMLElement, notes: Notes | null): void {
  find(page, '[data-waiting]').hidden = notes !== null;
  find(page, 'nav').hidden = notes === null;
  setText(find(page, '[data-place]'), notes?.place ?? '');
  setText(find(page, 'h1'), notes?.title ?? 'Notes');
  setText(find(page, '[data-next]'), notes?.next ?? '');

  const { body } = new DOMParser().parseFromString(notes?.html ?? '', 'text/html');
  for (const part of findAll(body, NOT_NOTES)) part.remove();
  for (const part of findAll(body, '.explanation')) part.hidden = false;
  for (const options of findAll(body, '.options')) options.inert = true;
  // Their addresses are relative to the lesson.
  for (const link of findAll(body, 'a')) link.removeAttribute('href');
  find(page, '[data-text]').replaceChildren(...body.childNodes);
}
