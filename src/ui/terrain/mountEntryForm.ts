import { find, setText } from '../../figure/live/dom.ts';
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
  const isBlank = (): boolean => row.value === '' || column.value === '';

  function show(): void {
    const { ground, chosen, stuckAt } = landscape;
    const { rows, columns } = ground.terrain;
    // Writing a field that is already right would move its caret.
    if (chosen && chosen.row !== row.valueAsNumber) row.valueAsNumber = chosen.row;
    if (chosen && chosen.column !== column.valueAsNumber) column.valueAsNumber = chosen.column;
    [row.max, column.max] = [String(rows - 1), String(columns - 1)];

    const problem = placeProblem(ground, typedPlace());
    height.disabled = problem !== null;
    height.value = problem ? '' : heightText(ground.entryAt(typedPlace()));
    height.placeholder = problem ? '' : 'No data';
    setText(note, stuckAt ? stuckText(ground, stuckAt) : isBlank() ? '' : (problem ?? ''));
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
  form.addEventListener('submit', () => {
    // Enter and the button send `change` first, and what that has said must stay.
    if (height.value !== heightText(landscape.ground.entryAt(typedPlace()))) set();
  });
  // The reader may have typed while this was loading.
  if (isBlank() || landscape.chosen) show();
  else choose();
}
