import { find, setText } from '../../figure/page/dom.ts';
import type { Landscape } from '../../figure/terrain/Landscape.ts';
import type { Place } from '../../terrain/terrain.ts';
import { heightProblem, heightText, placeProblem, stuckText } from './entryWords.ts';

/** Reads and sets one entry of the landscape's map. `reveal` brings that map into the figure. */
export function mountEntryForm(root: HTMLElement, landscape: Landscape, reveal: () => void): void {
  const form = find<HTMLFormElement>(root, '[data-entry]');
  const note = find(root, '[data-entry-note]');
  const field = (name: string): HTMLInputElement => find(form, `[name="${name}"]`);
  const [row, column, height] = [field('row'), field('column'), field('height')];
  const typedPlace = (): Place => ({ row: row.valueAsNumber, column: column.valueAsNumber });
  let shownMap: unknown;

  function show(): void {
    const { ground, opened, chosen, stuckAt } = landscape;
    const { rows, columns } = opened;
    const place = chosen ?? (opened !== shownMap && { row: rows >> 1, column: columns >> 1 });
    shownMap = opened;
    // Writing a field that is already right would move its caret.
    if (place && place.row !== row.valueAsNumber) row.valueAsNumber = place.row;
    if (place && place.column !== column.valueAsNumber) column.valueAsNumber = place.column;
    [row.max, column.max] = [String(rows - 1), String(columns - 1)];

    const problem = placeProblem(ground, typedPlace());
    height.disabled = problem !== null;
    height.value = problem ? '' : heightText(ground.entryAt(typedPlace()));
    height.placeholder = problem ? '' : 'No data';
    setText(note, stuckAt ? stuckText(ground, stuckAt) : (problem ?? ''));
  }

  function choose(): void {
    landscape.choose(placeProblem(landscape.ground, typedPlace()) ? null : typedPlace());
    reveal();
  }

  function set(): void {
    if (height.disabled) return;
    const [typed, { ground }] = [height.valueAsNumber, landscape];
    const isNew = Math.fround(typed) !== ground.entryAt(typedPlace());
    const problem = isNew ? heightProblem(ground, typed) : null;
    if (isNew && !problem) landscape.setEntry(typedPlace(), typed);
    choose();
    if (problem) setText(note, problem);
  }

  landscape.addEventListener('change', show);
  for (const input of [row, column]) input.addEventListener('input', choose);
  height.addEventListener('change', set);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    // Enter and the button send `change` first, and what that has said must stay.
    if (height.value !== heightText(landscape.ground.entryAt(typedPlace()))) set();
  });
  show();
}
