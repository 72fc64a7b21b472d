import { find } from '../../figure/page/dom.ts';
import { Ground } from '../../figure/terrain/Ground.ts';
import type { Landscape } from '../../figure/terrain/Landscape.ts';
import {
  HeightmapError,
  type Heightmap,
  type HeightmapOptions,
  type OptionName,
} from '../../terrain/files/heightmap.ts';
import { writeRaw } from '../../terrain/files/writeRaw.ts';
import { download } from '../work/download.ts';
import { describeHeightmap } from './describeHeightmap.ts';
import { FileStatus } from './FileStatus.ts';
import { readInWorker } from './readInWorker.ts';

const OPTIONS: readonly OptionName[] = ['columns', 'rows', 'bits', 'byteOrder'];

/** Opens the reader's heightmaps into a landscape, lets them overrule what was inferred, and saves. */
export class HeightmapPanel {
  readonly status: FileStatus;
  private readonly form: HTMLFormElement;
  private readonly landscape: Landscape;
  private readonly onChange: () => void;
  /** The file that the form is about. */
  private file: File | undefined;

  constructor(root: HTMLElement, landscape: Landscape, onChange: () => void) {
    this.status = new FileStatus(root);
    this.form = find(root, '[data-layout]');
    this.landscape = landscape;
    this.onChange = onChange;

    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      if (this.file) void this.open(this.file, this.typedOptions());
    });
    find(root, '[data-save-raw]').addEventListener('click', () => {
      const { name, bytes } = writeRaw(landscape.ground.toSamples(), landscape.opened.name);
      download(name, bytes, 'application/octet-stream');
    });
    find(root, '[data-undo-edits]').addEventListener('click', () => {
      landscape.show(landscape.opened, new Ground(landscape.opened).builtAtOnce());
      onChange();
    });
  }

  async open(file: File, options?: HeightmapOptions): Promise<void> {
    const isWanted = this.status.start(file.name);
    if (!options) this.hideForm();
    try {
      const heightmap = await readInWorker(file, options ?? {});
      const ground = new Ground(heightmap);
      for (const share of ground.build()) {
        if (!isWanted()) return;
        await this.status.progress(share);
      }
      if (!isWanted()) return;
      this.landscape.show({ ...heightmap, name: file.name }, ground);
      this.onChange();
      this.status.opened(...describeHeightmap(file.name, heightmap));
      if (options ?? heightmap.assumed.length > 0) this.showForm(file, heightmap);
    } catch (error) {
      if (!isWanted()) return;
      this.status.refused(error);
      if (!options && error instanceof HeightmapError && error.missing.length > 0)
        this.showForm(file, error.guess);
    }
  }

  hideForm(): void {
    this.form.hidden = true;
  }

  private showForm(file: File, layout: HeightmapOptions | Heightmap): void {
    this.file = file;
    this.form.hidden = false;
    for (const option of OPTIONS) this.field(option).value = String(layout[option] ?? '');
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
