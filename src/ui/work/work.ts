// This page's saved work. The page stays with one profile for as long as it is open.
import { CURRENT_PROFILE_KEY, Profile } from '../../course/Profile.ts';
import { Shelf, SPARE, type StorageProblem } from '../../course/Shelf.ts';
import { exportWork } from '../../course/exportWork.ts';
import { find, findAll, setText } from '../../figure/live/dom.ts';
import { isPackaged, lms, workStore } from '../scorm/lms.ts';
import { download } from './download.ts';
import { keepStorage } from './keepStorage.ts';

const WARNINGS: Record<StorageProblem, string> = {
  blocked: isPackaged
    ? 'This tab is outside your LMS, so nothing here is saved or scored. Work in the LMS’s own tab.'
    : 'This browser blocks storage, so your work lasts only until you leave this page.',
  full: "This browser's storage is full, so your latest work is not saved.",
  damaged: 'Some saved work is damaged. It has been set aside, and the download includes it.',
  newer:
    'Some saved work is from a newer Picklab. It is left as it is, and changes to it here are not saved.',
};

/** What the browser's own keys have in front of the shelf's. */
const SCOPE = lms?.scope ?? '';

export const shelf = new Shelf(workStore);
export const profile: Profile = Profile.current(shelf);

export function downloadWork(owner: Profile = profile): void {
  const name = owner.shownName.replace(/[^\p{L}\p{N}]+/gu, '-');
  download(
    `picklab-work-${name}.json`,
    JSON.stringify(exportWork(owner), null, 2),
    'application/json',
  );
}

/** Calls back when another tab changes this key. */
export function onStoredElsewhere(key: string, update: () => void): void {
  addEventListener('storage', (event) => {
    if (event.key === SCOPE + key) update();
  });
  // A page that comes back from the browser's history has missed those events.
  addEventListener('pageshow', update);
}

const warning = find(document, '[data-storage-warning]');
let dismissed = '';

function showState(): void {
  const text = shelf.problems.map((problem) => WARNINGS[problem]).join(' ');
  warning.hidden = text === '' || text === dismissed;
  setText(find(warning, 'p'), text);
  for (const name of findAll(document, '[data-whose]')) setText(name, profile.shownName);
  for (const state of findAll(document, '[data-saved]'))
    setText(state, shelf.hasUnsaved ? 'Not saved' : 'Saved in this browser');
}

/** Another person has sat down, or this profile was cleared. */
function followProfile(wasCleared: boolean): void {
  if ((wasCleared || Profile.current(shelf).id !== profile.id) && !shelf.hasUnsaved)
    location.reload();
  else showState();
}

function keepOnceThereIsWork(): void {
  if (!profile.hasWork) return;
  shelf.removeEventListener('save', keepOnceThereIsWork);
  keepStorage();
}

shelf.addEventListener('change', showState);
shelf.addEventListener('save', keepOnceThereIsWork);
shelf.addEventListener('save', () => lms?.onSave());
document.documentElement.toggleAttribute('data-has-student', Boolean(lms?.student));
find(warning, '[data-download]').addEventListener('click', () => {
  downloadWork();
});
find(warning, '[data-dismiss]').addEventListener('click', () => {
  dismissed = find(warning, 'p').textContent;
  showState();
});
addEventListener('storage', ({ key, newValue }) => {
  const isOurs = key === null || (key.startsWith(SCOPE + profile.prefix) && !key.includes(SPARE));
  if (isOurs || key === SCOPE + CURRENT_PROFILE_KEY) followProfile(isOurs && newValue === null);
});
addEventListener('pageshow', ({ persisted }) => {
  followProfile(persisted);
});
addEventListener('beforeunload', (event) => {
  if (shelf.hasUnsaved) event.preventDefault();
});
showState();
