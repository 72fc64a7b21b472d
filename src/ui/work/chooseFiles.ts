import { find } from '../../figure/live/dom.ts';

/** The button opens the hidden file input in `root`. The same file may be chosen twice in a row. */
export function onChosenFiles(
  root: HTMLElement,
  button: HTMLElement,
  use: (files: File[]) => void,
): void {
  const input = find<HTMLInputElement>(root, 'input[type="file"]');
  button.addEventListener('click', () => {
    input.click();
  });
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    input.value = '';
    if (files.length > 0) use(files);
  });
}
