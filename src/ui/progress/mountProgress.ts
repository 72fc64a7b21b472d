import { find, findAll, setText } from '../../figure/page/dom.ts';
import { downloadWork, profile, shelf } from '../work/work.ts';
import { bindImport } from './importFile.ts';
import { readOutline } from './outline.ts';
import { OwnPickerPanel } from './OwnPickerPanel.ts';
import { bindPeople } from './people.ts';

type State = 'done' | 'started' | 'new';

const STATE_TEXT: Record<State, string> = { done: '✓ Done', started: 'Started', new: 'To do' };

function stateOf({ kind, item = '' }: DOMStringMap): State {
  if (kind === 'exercise') {
    const { passing, draft } = profile.exercise(item);
    return passing ? 'done' : draft ? 'started' : 'new';
  }
  const work = profile.question(item);
  return work?.solvedAt ? 'done' : work?.typed ? 'started' : 'new';
}

function showCourse(page: HTMLElement): void {
  for (const item of findAll(page, '[data-item]')) {
    const state = stateOf(item.dataset);
    item.dataset.state = state;
    setText(find(item, '.badge'), STATE_TEXT[state]);
  }
  for (const count of findAll(page, '[data-done]')) {
    setText(
      count,
      String(findAll(page, `[data-kind="${count.dataset.done ?? ''}"][data-state="done"]`).length),
    );
  }
  find(page, '[data-set-aside]').hidden = shelf.unreadable(profile.prefix).length === 0;
}

export function mountProgress(page: HTMLElement): void {
  const exercises = readOutline();
  const ownPicker = new OwnPickerPanel(find(page, '#picker'), exercises);
  const refresh = (): void => {
    showCourse(page);
    ownPicker.refresh();
  };
  // An import changes many keys in a row. Show them once, when it is done.
  let timer: number | undefined;
  const refreshSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(refresh);
  };
  shelf.addEventListener('change', refreshSoon);
  addEventListener('storage', refreshSoon);

  bindPeople(find(page, '#people'));
  bindImport(find(page, '#files'), exercises);
  find(page, '[data-export]').addEventListener('click', () => {
    downloadWork();
  });
  refresh();
}
