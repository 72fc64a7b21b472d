import { find } from '../../figure/live/dom.ts';
import { mountWhenNear } from '../practice/mountWhenNear.ts';
import { downloadWork, profile, shelf } from '../work/work.ts';
import { bindImport } from './importFile.ts';
import { showLastImport } from './importReport.ts';
import { readOutline, readTitles } from './outline.ts';
import { OwnPickerPanel } from './OwnPickerPanel.ts';
import { passes } from './passes.ts';
import { bindPeople, showOthers } from './people.ts';
import { showCourse } from './showCourse.ts';

export function mountProgress(page: HTMLElement): void {
  const exercises = readOutline();
  const titles = readTitles(exercises);
  const [people, files] = [find(page, '#people'), find(page, '#files')];
  const ownPicker = new OwnPickerPanel(find(page, '#picker'), exercises);
  const refresh = (): void => {
    // The picker asks first, so that its stages are the first to be checked.
    ownPicker.refresh();
    showCourse(page);
    showOthers(people);
    showLastImport(files, titles);
    find(page, '[data-set-aside]').hidden = shelf.unreadable(profile.prefix).length === 0;
  };
  // An import changes many keys in a row. Show them once, when it is done.
  let timer: number | undefined;
  const refreshSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(refresh);
  };
  shelf.addEventListener('change', refreshSoon);
  passes.addEventListener('change', refreshSoon);
  addEventListener('storage', refreshSoon);

  mountWhenNear([find(page, '#program')], async (section) => {
    const { mountProgram } = await import('../program/mountProgram.ts');
    mountProgram(section, async () => ({ 'my-picker.js': await ownPicker.file('js') }));
  });
  bindPeople(people);
  bindImport(files, exercises);
  find(page, '[data-export]').addEventListener('click', () => {
    downloadWork();
  });
  refresh();
}
