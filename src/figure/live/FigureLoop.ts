import { ndcToScreen, screenToNdc } from '../../picker/screen.ts';
import { SharedRenderer, type RendererStatus } from '../draw/SharedRenderer.ts';
import { stepOf, type Drawing } from '../model/figure.ts';
import type { Frame, PickState } from '../model/scene.ts';
import { computeFrame } from '../model/frame.ts';
import { secondTrace } from '../shapes/secondTrace.ts';
import { find, prefersReducedMotion, setText } from './dom.ts';
import type { PickDetail, SecondTraceDetail } from './events.ts';
import type { FigureStore } from './FigureStore.ts';
import { Views } from './Views.ts';

const NOTICES: Record<RendererStatus, string> = {
  ready: '',
  lost: 'The browser paused its 3D graphics. The scene will return when it restarts them.',
  unavailable:
    'The 3D scene is missing because this browser has WebGL 2 turned off, or lacks it. ' +
    'The pointer, the formulas and the numbers still work.',
};

/** The observer closes about two thirds of the gap to its best standpoint in this time. */
const FOLLOW_MS = 110;

/** Brings the figure up to date after a change. It does nothing while idle, and no drawing off screen. */
export class FigureLoop {
  private readonly root: HTMLElement;
  private readonly store: FigureStore;
  private readonly views: Views;
  /** Unknown until the browser first tells us. */
  private isOnScreen: boolean | undefined;
  private requestTime: number | null = null;
  private second: SecondTraceDetail = null;
  private lastFrame: Frame | undefined;
  private pickKey = '';

  constructor(root: HTMLElement, store: FigureStore, signal?: AbortSignal) {
    this.root = root;
    this.store = store;
    this.views = new Views(root, store);

    store.addEventListener('change', this.request, { signal });
    store.addEventListener('draw', this.drawNow, { signal });
    const redrawAll = (): void => {
      this.views.studio.forgetShadows();
      this.request();
    };
    SharedRenderer.get().addEventListener('change', redrawAll, { signal });
    root.addEventListener('picklab:second-trace', ({ detail }) => {
      this.second = detail;
      store.changed();
    });
    root.addEventListener('picklab:show', ({ detail: { stepId, changes } }) => {
      if (stepId !== store.stepId) store.open(stepId);
      this.pickKey = '';
      store.set(changes);
    });

    const visibility = new IntersectionObserver((entries) => {
      this.isOnScreen = entries.at(-1)?.isIntersecting ?? false;
      this.request();
    });
    visibility.observe(find(root, '[data-view="observer"]'));
    const sizes = new ResizeObserver(this.request);
    for (const pane of root.querySelectorAll('[data-view]')) sizes.observe(pane);
    // Zooming changes the pixel ratio, and need not change any size.
    addEventListener('resize', this.request, { signal });
    const theme = new MutationObserver(this.request);
    theme.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    document.fonts.addEventListener('loadingdone', this.request, { signal });
    signal?.addEventListener('abort', () => {
      for (const observer of [visibility, sizes, theme]) observer.disconnect();
    });
  }

  private readonly request = (): void => {
    if (this.requestTime !== null) return;
    this.requestTime = performance.now();
    this.root.dataset.status = 'drawing';
    requestAnimationFrame(this.update);
  };

  private readonly update = (): void => {
    const { root, store } = this;
    const elapsed = performance.now() - (this.requestTime ?? 0);
    this.requestTime = null;

    store.advanceTo(performance.now());
    const frame = this.currentFrame();
    setText(find(root, '.notice'), NOTICES[SharedRenderer.get().status]);
    if (root.dataset.currentStep !== store.stepId) this.second = null;
    root.dataset.currentStep = store.stepId;
    for (const listener of store.frameListeners) listener(frame, this.second?.trace);
    this.announcePick(frame);

    if (this.isOnScreen) {
      const jumps = prefersReducedMotion() || frame.scene !== this.lastFrame?.scene;
      const follow = jumps ? 1 : 1 - Math.exp(-Math.max(16, elapsed) / FOLLOW_MS);
      this.views.draw(frame, this.drawingOf(frame), store.isHolding ? 0 : follow);
      this.lastFrame = frame;
    }

    const isFraming = this.isOnScreen && !store.isHolding && !this.views.observer.isSettled;
    if (store.isMoving || isFraming) this.request();
    else this.markIdle();
  };

  private readonly drawNow = (): void => {
    const frame = this.currentFrame();
    this.views.draw(frame, this.drawingOf(frame), 1);
  };

  private currentFrame(): Frame {
    const { store } = this;
    return computeFrame(store.figure, store.stepId, this.sizedForPage(store.shownState()));
  }

  /** Unless something has asked for another frame, or will. */
  private markIdle(): void {
    if (this.requestTime !== null || this.store.isWaiting || this.isOnScreen === undefined) return;
    // Drawing a label may have begun to load its font, and not every browser sends `loadingdone`.
    if (document.fonts.status === 'loading') void document.fonts.ready.then(this.request);
    else this.root.dataset.status = 'idle';
  }

  private sizedForPage(state: PickState): PickState {
    if (!this.store.figure.usesPageSize) return state;
    const { width } = find(this.root, '[data-view="camera"] canvas').getBoundingClientRect();
    if (width === 0) return state;
    const size = { width, height: (width * state.size.height) / state.size.width };
    return { ...state, size, pixel: ndcToScreen(screenToNdc(state.pixel, state.size), size) };
  }

  private drawingOf(frame: Frame): Drawing {
    const drawing = stepOf(this.store.figure, this.store.stepId).draw(frame);
    if (!this.second || this.root.dataset.currentStep !== this.store.stepId) return drawing;
    const { trace, label } = this.second;
    const text = trace.hit === null ? `${label}: no hit` : label;
    const { camera, observer } = secondTrace(frame, trace, text, 'yours');
    return {
      ...drawing,
      camera: [drawing.camera ?? null, camera],
      observer: [drawing.observer ?? null, observer],
    };
  }

  /** Only when it has changed: an answer causes a redraw, which must not ask again. */
  private announcePick({ state, camera, meshes, trace, reference }: Frame): void {
    const key = JSON.stringify([this.store.stepId, state]);
    if (key === this.pickKey) return;
    this.pickKey = key;
    const detail: PickDetail = {
      stepId: this.store.stepId,
      state,
      camera,
      meshes,
      trace,
      reference,
    };
    this.root.dispatchEvent(new CustomEvent('picklab:pick', { detail }));
  }
}
