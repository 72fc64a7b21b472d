import { Profile } from '../../course/Profile.ts';
import { find } from '../../figure/page/dom.ts';
import { button, element } from '../forms/elements.ts';
import { feedback } from '../practice/feedback.ts';
import { downloadWork, profile, shelf } from '../work/work.ts';
import { ask } from '../forms/ask.ts';

/** Returns false if storage would not take the change. Reloading would then lose what is unsaved. */
export function switchTo(person: Profile): boolean {
  person.makeCurrent();
  if (shelf.hasUnsaved) return false;
  location.reload();
  return true;
}

export function bindPeople(section: HTMLElement): void {
  const input = find<HTMLInputElement>(section, 'input[type="text"]');
  const say = (heading: string, message: string): void => {
    find(section, '[data-people-status]').replaceChildren(feedback('neutral', heading, message));
  };
  const trySwitch = (person: Profile): void => {
    if (!switchTo(person))
      say(
        'Cannot change person',
        'This browser is not storing anything just now. Download your work first.',
      );
  };
  const withName = (action: (name: string) => void) => (): void => {
    const name = input.value.trim();
    const isTaken = Profile.all(shelf).some((person) => person.name === name);
    if (name === '') say('Type a name first', 'Any name will do. It stays in this browser.');
    else if (isTaken) say('That name is taken here', 'Choose another, or continue as that person.');
    else action(name);
  };

  find(section, '[data-start-clean]').addEventListener(
    'click',
    withName((name) => {
      trySwitch(Profile.create(shelf, name));
    }),
  );
  find(section, '[data-rename]').addEventListener(
    'click',
    withName((name) => {
      profile.rename(name);
      say('Renamed', 'The work on this page now carries that name.');
    }),
  );
  find(section, '[data-clear]').addEventListener('click', askToClear);

  const others = Profile.all(shelf).filter(({ id }) => id !== profile.id);
  find(section, '[data-others]').replaceChildren(
    ...others.map((person) =>
      element(
        'li',
        '',
        button(`Continue as ${person.shownName}`, () => {
          trySwitch(person);
        }),
      ),
    ),
  );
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
