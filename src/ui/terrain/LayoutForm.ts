import { find } from '../../figure/live/dom.ts';
import type { HeightmapOptions, OptionName } from '../../terrain/files/heightmap.ts';

const OPTIONS: readonly OptionName[] = ['columns', 'rows', 'bits', 'byteOrder'];

/** Lets the reader overrule what was inferred about a file with no header. */
export class LayoutForm {
  private readonly form: HTMLFormElement;
  /** The file that the form is about. */
  private file: File | undefined;

  constructor(root: HTMLElement, reread: (file: File, options: HeightmapOptions) => void) {
    this.form = find(root, '[data-layout]');
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      if (this.file) reread(this.file, this.typedOptions());
    });
  }

  show(file: File, layout: HeightmapOptions): void {
    this.file = file;
    this.form.hidden = false;
    for (const option of OPTIONS) this.field(option).value = String(layout[option] ?? '');
  }

  hide(): void {
    this.form.hidden = true;
  }

  private typedOptions(): HeightmapOptions {
    const typed = OPTIONS.map((option) => [option, this.field(option).value] as const).filter(
      ([, text]) => text !== '',
    );
    return Object.fromEntries(
      typed.map(([option, text]) => [option, option === 'byteOrder' ? text : Number(text)]),
    );
  }

  private field(option: OptionName): HTMLInputElement {
    return find(this.form, `[name="${option}"]`);
  }
}
