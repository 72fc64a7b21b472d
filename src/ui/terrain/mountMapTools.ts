// What keeps and edits maps would take a lesson over its budget of script, so it loads when first needed.
import { find } from '../../figure/live/dom.ts';
import type { FigureStore } from '../../figure/live/FigureStore.ts';
import type { Landscape } from '../../figure/terrain/Landscape.ts';
import { FileStatus } from './FileStatus.ts';
import type { HeightmapPanel } from './HeightmapPanel.ts';
import { mayHaveKeptMaps } from './kept/database.ts';

export interface MapTools {
  readonly status: FileStatus;
  /** `notes` are shown with the file's own. */
  readonly open: (file: File, notes?: readonly string[]) => Promise<void>;
}

/** `reveal` brings the landscape into the figure. */
export function mountMapTools(
  root: HTMLElement,
  landscape: Landscape,
  store: FigureStore,
  reveal: () => void,
): MapTools {
  const status = new FileStatus(root);
  let loading: Promise<HeightmapPanel> | undefined;
  let hasUnseenEdits = false;

  async function load(): Promise<HeightmapPanel> {
    const { HeightmapPanel } = await import('./HeightmapPanel.ts');
    const panel = new HeightmapPanel(root, landscape, status, reveal);
    landscape.removeEventListener('edit', onEarlyEdit);
    if (hasUnseenEdits) landscape.dispatchEvent(new Event('edit'));
    hasUnseenEdits = false;
    return panel;
  }
  const withPanel = (use?: (panel: HeightmapPanel) => unknown): Promise<void> =>
    (loading ??= load()).then(
      async (panel) => {
        await use?.(panel);
      },
      () => {
        status.refused('The tools for maps did not load, so no edit is kept. Reload the page.');
      },
    );
  function onEarlyEdit(): void {
    hasUnseenEdits = true;
    void withPanel();
  }

  landscape.addEventListener('edit', onEarlyEdit);
  landscape.addEventListener('change', () => void (landscape.chosen && withPanel()));
  addEventListener('beforeunload', (event) => {
    if (hasUnseenEdits) event.preventDefault();
  });
  const on = (selector: string, type: string, use?: (panel: HeightmapPanel) => unknown): void => {
    find(root, selector).addEventListener(type, () => void withPanel(use));
  };
  on('.map-editor', 'focusin');
  on('[data-save-raw]', 'click', (panel) => {
    panel.save();
  });
  on('[data-undo-edits]', 'click', (panel) => panel.askToUndo());

  void store.redrawAfter(
    mayHaveKeptMaps().then((may) => (may ? withPanel((panel) => panel.restore()) : null)),
  );
  return { status, open: (file, notes) => withPanel((panel) => panel.open(file, notes)) };
}
