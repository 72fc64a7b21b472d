// Runs inside an embedded lesson, and takes a picture of any step that it is asked for.
import { click, on, visit } from '../../exercise/runtimes/three/gestures.ts';
import { find } from '../../figure/live/dom.ts';
import type { FigureStore } from '../../figure/live/FigureStore.ts';
import { computeFrame } from '../../figure/model/frame.ts';
import { valuesOf } from '../../figure/model/values.ts';
import { runGiven } from '../embed/runGiven.ts';
import { pictureOfFigure } from '../figure/share/picture.ts';
import { pictureOfStage } from '../program/pictureOfStage.ts';
import { Stage } from '../program/Stage.ts';
import type { Pose } from './pose.ts';

/** A program shows nothing of its picking until it is used. */
const ONE_CLICK = visit([click(on('the scene', 'canvas'))], {
  size: { width: 520, height: 340 },
  pixelRatio: 2,
});

const pngOf = (picture: HTMLCanvasElement): Promise<Blob | null> =>
  new Promise((resolve) => {
    picture.toBlob(resolve);
  });

async function until(isDone: () => boolean): Promise<void> {
  do await new Promise(requestAnimationFrame);
  while (!isDone());
}

export function offerPoses(page: HTMLElement, store?: FigureStore): void {
  const [root, stage] = [find(page, '.figure'), find(page, '.program-stage')];
  document.documentElement.dataset.themeChoice = 'light';
  page.classList.add('is-posed');
  stage.classList.add('shows-ray');

  async function poseStep(stepId: string): Promise<Pose> {
    await document.fonts.load(`600 1em ${getComputedStyle(root).fontFamily}`);
    find(page, `#${stepId}`).dispatchEvent(new Event('picklab:open-step', { bubbles: true }));
    if (store && stage.hidden) {
      store.restore({ stepId });
      await until(() => root.dataset.status === 'idle');
      const values = valuesOf(store.figure, computeFrame(store.figure, stepId, store.state));
      return { png: await pngOf(pictureOfFigure(root, store, 2)), values };
    }
    await runGiven(page, { visit: ONE_CLICK, isHurried: true });
    await until(() => ['replayed', 'stopped'].includes(stage.dataset.status ?? ''));
    // The view from outside comes a frame after the click's own.
    await Stage.in(page).picture();
    const picture = await pictureOfStage(root);
    Stage.in(page).stop();
    return { png: await pngOf(picture), values: null };
  }
  frameElement?.dispatchEvent(new CustomEvent('picklab:can-pose', { detail: poseStep }));
}
