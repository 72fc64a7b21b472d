import { Profile } from '../../course/Profile.ts';
import { find } from '../../figure/live/dom.ts';
import { ask } from '../forms/ask.ts';
import { button, element } from '../forms/elements.ts';
import { feedback } from '../practice/feedback.ts';
import { replaceIfChanged } from '../work/replaceIfChanged.ts';
import { shownTime } from '../work/shownTime.ts';
import { downloadWork, profile, shelf } from '../work/work.ts';

/** Returns false, and changes nothing, if reloading would lose what storage has not taken. */
export function switchTo(person: Profile): boolean {
  const isStored = (): boolean => !shelf.hasUnsaved;
  if (!isStored()) return false;
  person.makeCurrent();
  if (isStored()) {
    location.reload();
    return true;
  }
  // Or the change would be stored later, once there is room.
  profile.makeCurrent();
  return false;
}

function say(section: HTMLElement, heading: string, message: string): void {
  find(section, '[data-people-status]').replaceChildren(feedback('neutral', heading, message));
}

function trySwitch(section: HTMLElement, person: Profile): boolean {
  if (switchTo(person)) return true;
  say(
    section,
    'Cannot change person',
    'This browser is not storing anything just now. Download your work first.',
  );
  return false;
}

export function bindPeople(section: HTMLElement): void {
  const input = find<HTMLInputElement>(section, 'input[type="text"]');
  const withName = (action: (name: string) => void): void => {
    const name = input.value.trim();
    const owner = [profile, ...Profile.all(shelf)].find((person) => person.name === name);
    if (name === '')
      say(section, 'Type a name first', 'Any name will do. It stays in this browser.');
    else if (!owner) action(name);
    else if (owner === profile)
      say(section, 'Nothing to change', 'This work already has that name.');
    else
      ask(`${name} already has work here`, 'If that is not you, choose another name.', [
        [`Continue as ${name}`, () => trySwitch(section, owner)],
      ]);
  };
  const startClean = (name: string): void => {
    const person = Profile.create(shelf, name);
    if (!trySwitch(section, person)) person.clear();
  };
  const rename = (name: string): void => {
    profile.rename(name);
    say(section, 'Renamed', 'The work on this page now carries that name.');
  };
  const askWhose = (name: string): void => {
    ask(
      `This is the work of ${profile.shownName}`,
      `If it is not yours, start clean, and it stays as it is. If it is yours, it can take the name ${name}.`,
      [
        [`Start clean as ${name}`, startClean.bind(null, name)],
        [`Rename ${profile.shownName} to ${name}`, rename.bind(null, name)],
      ],
    );
  };

  find(section, '[data-start-clean]').addEventListener('click', () => {
    withName(startClean);
  });
  find(section, '[data-rename]').addEventListener('click', () => {
    withName(profile.name === null ? rename : askWhose);
  });
  // Enter could mean either button. With no work here yet, they come to the same.
  find(section, 'form').addEventListener('submit', (event) => {
    event.preventDefault();
    withName(profile.hasWork ? askWhose : rename);
  });
  find(section, '[data-clear]').addEventListener('click', askToClear);
}

export function showOthers(section: HTMLElement): void {
  const others = Profile.all(shelf).filter(({ id }) => id !== profile.id);
  const items = others.map((person) => {
    const hasNamesake = [profile, ...others].some(
      (other) => other !== person && other.shownName === person.shownName,
    );
    const label = `Continue as ${person.shownName}${hasNamesake ? ` (${lastWorked(person)})` : ''}`;
    return element(
      'li',
      '',
      button(label, () => trySwitch(section, person)),
    );
  });
  replaceIfChanged(find(section, '[data-others]'), items);
}

function lastWorked(person: Profile): string {
  const latest = Math.max(
    0,
    ...person.idsOf('exercise').map((id) => person.exercise(id).draft?.savedAt ?? 0),
    ...person.idsOf('question').map((id) => person.question(id)?.savedAt ?? 0),
  );
  return latest === 0 ? 'no answers yet' : `last worked ${shownTime(latest)}`;
}

function askToClear(): void {
  const downloadFirst = (): string => {
    downloadWork();
    return 'stay';
  };
  const clear = (): void => {
    profile.clear();
    location.reload();
  };
  ask(
    `Clear the work of ${profile.shownName}?`,
    "This removes it from this browser for good. Other people's work stays.",
    [
      ['Download it first', downloadFirst],
      ['Clear it', clear],
    ],
  );
}
