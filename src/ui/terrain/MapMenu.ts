import { find, setText } from '../../figure/live/dom.ts';
import { sizeText } from '../../terrain/files/limits.ts';
import type { Version } from './kept/format.ts';
import { newDraft, type Draft, type MapKeeper } from './kept/MapKeeper.ts';

const WORDS = {
  kept: 'Your edits are kept in this browser, also if you open another map or leave the page.',
  refused:
    "This browser's storage is full or blocked, so your latest edits last only until you leave this page. Use Save as RAW to keep them.",
  overtaken:
    'Another tab has changed or undone these edits. If you go on here, this version is kept as well.',
  unreadable: 'Some edited maps are damaged, or from a newer Picklab. They are left as they are.',
};

interface Choice {
  readonly label: string;
  readonly isCurrent: boolean;
  readonly load: () => Draft | Promise<Draft>;
}

/** Lists the example and every map that the reader has edited, and says whether the edits are kept. */
export class MapMenu {
  private readonly select: HTMLSelectElement;
  private readonly note: HTMLElement;
  private readonly keeper: MapKeeper;
  private readonly example: Draft['opened'];
  private choices: readonly Choice[] = [];

  /** Make it while the example is shown. `open` settles when the choice has been shown or refused. */
  constructor(root: HTMLElement, keeper: MapKeeper, open: (load: Choice['load']) => Promise<void>) {
    this.select = find(root, '[data-maps]');
    this.note = find(root, '[data-kept]');
    [this.keeper, this.example] = [keeper, keeper.current.opened];

    const refresh = (): void => void this.refresh();
    keeper.addEventListener('change', refresh);
    // Other tabs may have edited maps meanwhile.
    for (const type of ['focus', 'pageshow']) addEventListener(type, refresh);
    this.select.addEventListener('change', () => {
      const choice = this.choices[this.select.selectedIndex];
      if (choice) void open(choice.load).then(refresh);
    });
    refresh();
  }

  private async refresh(): Promise<void> {
    const { keeper, example, select } = this;
    const { versions, unreadable } = await keeper.list();
    if (keeper.isBusy) return;
    const { current } = keeper;
    const { latest, opened } = current;
    const isOvertaken = latest !== null && !versions.some(({ id }) => id === latest.id);

    const unedited = (map: Draft['opened']): Choice => ({
      label: map === example ? 'The example' : map.name,
      isCurrent: !latest && opened === map,
      load: () => newDraft(map),
    });
    const edited = (version: Version): Choice => ({
      label: labelOf(version),
      isCurrent: version.id === latest?.id,
      load: () => keeper.load(version),
    });
    this.choices = [
      unedited(example),
      ...(latest || opened === example ? [] : [unedited(opened)]),
      ...(isOvertaken ? [latest, ...versions] : versions).map(edited),
    ];
    // New options would close the list under the reader's hand.
    const labels = this.choices.map(({ label }) => label);
    if (labels.join('\n') !== [...select.options].map(({ label }) => label).join('\n'))
      select.replaceChildren(...labels.map((label) => new Option(label)));
    select.selectedIndex = this.choices.findIndex(({ isCurrent }) => isCurrent);

    const state = keeper.hasRefused ? 'refused' : isOvertaken ? 'overtaken' : latest && 'kept';
    this.note.dataset.kept = state ?? '';
    setText(
      this.note,
      [state && WORDS[state], unreadable > 0 && WORDS.unreadable].filter(Boolean).join(' '),
    );
  }
}

function labelOf({ name, columns, rows, editedAt }: Version): string {
  const time = new Date(editedAt).toLocaleString('en-GB', {
    dateStyle: 'medium',
    timeStyle: 'medium',
  });
  return `${name}, edited ${time} (${sizeText(columns, rows)})`;
}
