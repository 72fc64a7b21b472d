import { sceneOf } from '../../figure/model/figure.ts';
import { openStepAround } from '../figure/page/controlInput.ts';
import { find, findAll, setText } from '../../figure/live/dom.ts';
import type { FigureStore } from '../../figure/live/FigureStore.ts';
import { Landscape } from '../../figure/terrain/Landscape.ts';
import { paintedImage, type Texels } from '../../figure/terrain/Texels.ts';
import { onChosenFiles } from '../work/chooseFiles.ts';
import { mountMapTools } from './mountMapTools.ts';

const MOST_IMAGE_SIDE = 1024;

/** The buttons for the reader's own files. Each works on the landscape of the step that holds it. */
export function mountLessonTools(page: HTMLElement, store: FigureStore): void {
  const landscapeAround = (tools: HTMLElement): Landscape => {
    const scene = sceneOf(
      store.figure,
      tools.closest<HTMLElement>('[data-step]')?.dataset.step ?? '',
    );
    if (scene instanceof Landscape) return scene;
    throw new Error('Heightmap tools belong in a step whose scene is a Landscape.');
  };

  for (const tools of findAll(page, '[data-heightmap-tools]')) {
    const { open } = mountMapTools(tools, landscapeAround(tools), store, () => {
      openStepAround(tools, store);
      store.changed();
    });
    onChosenFiles(tools, find(tools, '[data-choose]'), ([file]) => void (file && open(file)));
  }

  for (const tools of findAll(page, '[data-own-image]')) {
    const use = async (file: File): Promise<void> => {
      const image = await readImage(file).catch(() => null);
      setText(
        find(tools, '[role="status"]'),
        image ? '' : `Cannot open "${file.name}". It is not an image that this browser can read.`,
      );
      if (!image) return;
      landscapeAround(tools).ownImage?.texture.dispose();
      landscapeAround(tools).ownImage = image;
      openStepAround(tools, store);
      store.set({ look: 'image' });
    };
    onChosenFiles(tools, find(tools, 'button'), ([file]) => void (file && use(file)));
  }
}

/** It is stretched over the ground whatever its shape, so it is kept as a square. */
async function readImage(file: File): Promise<Texels> {
  const side = MOST_IMAGE_SIDE;
  const context = new OffscreenCanvas(side, side).getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas.');
  context.fillStyle = 'white';
  context.fillRect(0, 0, side, side);
  context.drawImage(await createImageBitmap(file), 0, 0, side, side);
  const { data } = context.getImageData(0, 0, side, side);
  return paintedImage(side, side, (row, column) => {
    const at = 4 * (row * side + column);
    return [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0];
  });
}
