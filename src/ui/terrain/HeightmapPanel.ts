import type { Landscape } from '../../figure/terrain/Landscape.ts';
import { HeightmapError, type HeightmapOptions } from '../../terrain/files/heightmap.ts';
import { writeRaw } from '../../terrain/files/writeRaw.ts';
import { ask } from '../forms/ask.ts';
import { download } from '../work/download.ts';
import { describeHeightmap } from './describeHeightmap.ts';
import type { FileStatus } from './FileStatus.ts';
import { browserShelf } from './kept/browserShelf.ts';
import { MapKeeper, newDraft, type Draft } from './kept/MapKeeper.ts';
import { LayoutForm } from './LayoutForm.ts';
import { MapMenu } from './MapMenu.ts';
import { mountEntryForm } from './mountEntryForm.ts';
import { readInWorker } from './readInWorker.ts';

/** Opens the reader's heightmaps into a landscape, keeps their edits, and saves them. */
export class HeightmapPanel {
  private readonly status: FileStatus;
  private readonly layoutForm: LayoutForm;
  private readonly landscape: Landscape;
  private readonly keeper: MapKeeper;
  private readonly reveal: () => void;
  /** The file that was opened last, how it was read, and the map that came of it. */
  private lastRead: { file: File; layout: string; mapId: string } | undefined;

  /** `reveal` brings the landscape into the figure. */
  constructor(root: HTMLElement, landscape: Landscape, status: FileStatus, reveal: () => void) {
    [this.landscape, this.status, this.reveal] = [landscape, status, reveal];
    this.layoutForm = new LayoutForm(root, (file, options) => void this.open(file, [], options));
    const pagePath = location.pathname.replace(/index\.html$/, '');
    this.keeper = new MapKeeper(landscape, browserShelf(), pagePath);
    new MapMenu(root, this.keeper, (load) => this.openDraft(load, reveal));
    mountEntryForm(root, landscape, reveal);
    addEventListener('beforeunload', (event) => {
      if (this.keeper.isBusy || this.keeper.hasRefused) event.preventDefault();
    });
  }

  /** `notes` are shown with the file's own. */
  async open(file: File, notes: readonly string[] = [], options?: HeightmapOptions): Promise<void> {
    const { keeper, status, layoutForm } = this;
    const isWanted = status.start(file.name);
    if (!options) layoutForm.hide();
    try {
      const heightmap = await readInWorker(file, options ?? {});
      const { columns, rows, bits, byteOrder } = heightmap;
      const layout = [columns, rows, bits, bits > 8 && byteOrder].join();
      const { lastRead } = this;
      const isShown =
        lastRead?.file === file &&
        lastRead.layout === layout &&
        lastRead.mapId === keeper.current.mapId;
      const draft = isShown ? keeper.current : newDraft({ ...heightmap, name: file.name });
      const leftBehind = !isShown && (await keeper.hasEdits()) ? [keptNote(keeper.current)] : [];
      if (!(isShown ? isWanted() : await this.show(draft, isWanted))) return;

      this.lastRead = { file, layout, mapId: draft.mapId };
      this.reveal();
      const [facts, own] = describeHeightmap(file.name, heightmap);
      status.opened(facts, [...own, ...notes, ...leftBehind]);
      if (options ?? heightmap.assumed.length > 0) layoutForm.show(file, heightmap);
    } catch (error) {
      if (!isWanted()) return;
      status.refused(error);
      if (!options && error instanceof HeightmapError && error.missing.length > 0)
        layoutForm.show(file, error.guess);
    }
  }

  /** Brings back the map that this page was left with, unless the reader has begun on another. */
  async restore(): Promise<void> {
    const version = await this.keeper.lastShown();
    if (!version || (await this.keeper.hasEdits()) || this.status.hasStarted) return;
    await this.openDraft(() => this.keeper.load(version));
  }

  private async openDraft(load: () => Draft | Promise<Draft>, then?: () => void): Promise<void> {
    const isWanted = this.status.start('the map');
    try {
      const draft = await load();
      if (!(await this.show(draft, isWanted))) return;
      this.layoutForm.hide();
      then?.();
      const { name } = draft.opened;
      this.status.opened(draft.latest ? `Opened ${name} as you left it.` : `Opened ${name}.`, []);
    } catch (error) {
      if (isWanted()) this.status.refused(error);
    }
  }

  /** False if the reader asked for something else meanwhile. */
  private async show(draft: Draft, isWanted: () => boolean): Promise<boolean> {
    if (draft === this.keeper.current) return isWanted();
    const ground = this.landscape.groundFor(draft.opened, draft.samples());
    for (const share of ground.build()) {
      if (!isWanted()) return false;
      await this.status.progress(share);
    }
    if (!isWanted()) return false;
    this.landscape.show(draft.opened, ground);
    void this.keeper.switchTo(draft);
    return true;
  }

  save(): void {
    const { ground, opened } = this.landscape;
    const { name, bytes } = writeRaw(ground.toSamples(), opened.name);
    download(name, bytes, 'application/octet-stream');
  }

  async askToUndo(): Promise<void> {
    if (!(await this.keeper.hasEdits())) return;
    const draft = this.keeper.current;
    ask(
      'Undo all edits?',
      `"${draft.opened.name}" goes back to how it was opened, and this browser forgets your edits to it. To keep a copy of them, save it first.`,
      [
        [
          'Save as RAW',
          () => {
            this.save();
            return 'stay';
          },
        ],
        ['Undo all edits', () => void this.undo(draft)],
      ],
    );
  }

  private async undo(draft: Draft): Promise<void> {
    const { name } = draft.opened;
    const isWanted = this.status.start(name);
    try {
      await this.keeper.discard(draft);
      if (!(await this.show(newDraft(draft.opened), isWanted))) return;
      this.reveal();
      this.status.opened(`Undid all edits to ${name}.`, []);
    } catch (error) {
      this.status.refused(error);
    }
  }
}

function keptNote({ opened }: Draft): string {
  return `Your edited "${opened.name}" is in the list of maps, where you can go back to it.`;
}
