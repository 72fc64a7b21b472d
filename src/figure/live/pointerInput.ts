import { MathUtils } from 'three';
import { buildCamera } from '../../bridge/buildCamera.ts';
import { pointerToNdc } from '../../bridge/pointerToNdc.ts';
import { readCamera } from '../../bridge/readCamera.ts';
import { moveCursor } from '../../picker/pointer.ts';
import { ndcToScreen } from '../../picker/screen.ts';
import { tracePick } from '../../picker/trace.ts';
import type { Vec2 } from '../../picker/vector.ts';
import { stepOf } from '../model/figure.ts';
import { find } from './dom.ts';
import type { FigureStore } from './FigureStore.ts';
import { onArrowKeys, onDrag, onPress } from './gestures.ts';

/** In the camera's view: hover to try a pixel; click, tap, drag the ring or press arrows to choose. */
export function bindPointer(pane: HTMLElement, store: FigureStore): void {
  const canvas = find<HTMLCanvasElement>(pane, 'canvas');
  const ring = find(pane, '[data-pointer]');

  const pixelAt = (event: PointerEvent): Vec2 => {
    const { size } = store.state;
    const patch = store.figure.onPointer?.(event, store.state);
    if (patch) store.set(patch);
    const pixel = ndcToScreen(pointerToNdc(event, canvas), size);
    return {
      x: MathUtils.clamp(pixel.x, 0, size.width),
      y: MathUtils.clamp(pixel.y, 0, size.height),
    };
  };
  const choose = (event: PointerEvent): void => {
    if (!document.pointerLockElement) store.set({ pixel: pixelAt(event) });
  };

  const picture = find(pane, '.picture');
  picture.addEventListener('pointermove', (event) => {
    if (event.pointerType === 'touch' || document.pointerLockElement) return;
    if (event.buttons === 0) store.hover(pixelAt(event));
    else choose(event);
  });
  picture.addEventListener('pointerleave', () => {
    store.hover(null);
  });
  // A finger that scrolls the page ends in `pointercancel`, and so chooses nothing.
  picture.addEventListener('pointerup', choose);
  onDrag(ring, { move: choose });

  const act = (event?: PointerEvent): void => {
    const step = stepOf(store.figure, store.stepId);
    if (!step.act) return;
    if (event) choose(event);
    const state = store.shownState();
    const { worldRay } = tracePick(state.pixel, state.size, readCamera(buildCamera(state)), []);
    const changes = step.act(worldRay, state);
    if (changes) store.glideTo(changes);
    else store.changed();
  };
  onPress(picture, act);
  ring.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter' || key === ' ') act();
  });

  onArrowKeys(ring, (movement) => {
    const { pixel, size } = store.shownState();
    const step = size.width / 800;
    store.set({ pixel: moveCursor(pixel, { x: step * movement.x, y: step * movement.y }, size) });
  });
}

/** In the observer's view: drag anywhere, or use the knob, which also takes arrow keys. */
export function bindOrbit(pane: HTMLElement, store: FigureStore): void {
  const orbitBy = (movement: Vec2): void => {
    if (pane.dataset.shows === 'diagram') return;
    const { azimuth, elevation } = store.state.orbit;
    store.set({
      orbit: {
        azimuth: MathUtils.euclideanModulo(azimuth - 0.4 * movement.x + 180, 360) - 180,
        elevation: MathUtils.clamp(elevation + 0.4 * movement.y, 4, 85),
      },
    });
  };
  const knob = find(pane, '[data-orbit]');
  for (const element of [find(pane, 'canvas'), knob]) {
    onDrag(element, {
      move: (_, movement) => {
        orbitBy(movement);
      },
    });
  }
  onArrowKeys(knob, orbitBy);
}
