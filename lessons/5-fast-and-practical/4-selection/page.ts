// Turns the page's events into the game's inputs.
import { pointerToNdc } from '#kit/figure';
import { find, findAll, openStepAround, type FigureStore } from '#kit/page';
import { ndcToScreen } from '#picker';
import type { Input } from './game/gesture.ts';
import { pressKey } from './game/keys.ts';
import { play } from './game/play.ts';
import { isPlayState, type Change, type PlayState } from './game/state.ts';

/** Applies a move of the game, and says whether there was one. */
type Update = (move: (state: PlayState) => Change | null) => boolean;

interface CameraView {
  readonly picture: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly ring: HTMLElement;
}

export default function mountGame(page: HTMLElement, store: FigureStore): void {
  const picture = find(page, '[data-view="camera"] .picture');
  const canvas = find<HTMLCanvasElement>(picture, 'canvas');
  const view = { picture, canvas, ring: find(picture, '[data-pointer]') };

  const update: Update = (move) => {
    // The shown state has the pixel of a hovering mouse.
    const state = { ...store.state, pixel: store.shownState().pixel };
    if (!isPlayState(state)) return false;
    const zoom = canvas.clientWidth / state.size.width;
    const change = move({ ...state, zoom });
    if (change) store.set(change);
    return change !== null;
  };

  bindPointer(view, update);
  bindKeys(view, update);
  bindButtons(page, store, update);
}

/** Buttons in the text that stand for keys. */
function bindButtons(page: HTMLElement, store: FigureStore, update: Update): void {
  for (const button of findAll(page, '[data-key], [data-pad]')) {
    button.addEventListener('click', ({ shiftKey, detail }) => {
      const { key } = button.dataset;
      // A drag on the pad ends in a click too. Only a click by key, whose `detail` is 0, shoots.
      if (!key && detail > 0) return;
      openStepAround(button, store);
      update((state) => pressKey(state, key ?? 'enter', shiftKey));
    });
  }
}

function bindPointer({ picture, canvas, ring }: CameraView, update: Update): void {
  // #region bind
  const send = (input: Input, event: PointerEvent): void => {
    if (!event.isPrimary) return;
    // Pick at this event's own position. Under pointer lock, that is the crosshair.
    const ndc = pointerToNdc(event, canvas).clampScalar(-1, 1);
    update((state) => play(state, input, ndcToScreen(ndc, state.size), event.shiftKey));
  };

  picture.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    // Capture the pointer, so that the release comes here even from outside the canvas.
    if (!document.pointerLockElement) (event.target as Element).setPointerCapture(event.pointerId);
    send('press', event);
  });
  picture.addEventListener('pointermove', (event) => {
    // A finger that is not on the ring is scrolling the page.
    if (event.pointerType !== 'touch' || event.target === ring) send('move', event);
  });
  picture.addEventListener('pointerup', (event) => {
    send('release', event);
  });
  picture.addEventListener('pointercancel', (event) => {
    send('cancel', event);
  });
  // #endregion
}

function bindKeys({ picture, ring }: CameraView, update: Update): void {
  // A press anywhere in the view gives the ring the keys.
  picture.addEventListener('mousedown', (event) => {
    event.preventDefault();
    ring.focus({ preventScroll: true });
  });
  ring.addEventListener('keydown', (event) => {
    const { key, shiftKey } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const isHeldButton = event.repeat && (key === ' ' || key === 'Enter');
    const isUsed = update((state) => {
      if (isHeldButton) return {};
      // The figure has already moved the pointer.
      if (key.startsWith('Arrow')) return play(state, 'move', state.pixel);
      return pressKey(state, key.toLowerCase(), shiftKey);
    });
    if (isUsed) event.preventDefault();
  });
  // A press by Space must not outlast the keys that could end it.
  ring.addEventListener('blur', () => {
    update((state) => play(state, 'cancel', state.pixel));
  });
}
