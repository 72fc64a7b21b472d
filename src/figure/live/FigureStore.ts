import type { Vec2 } from '../../picker/vector.ts';
import { blend } from '../model/blend.ts';
import { firstStepId, openingState, stepOf, type Figure } from '../model/figure.ts';
import type { Frame, PickState } from '../model/scene.ts';
import type { SecondTrace } from '../model/secondTrace.ts';
import { prefersReducedMotion } from './dom.ts';

const TRANSITION_MS = 750;

/** All that it takes to open a figure as it stands. It survives JSON. */
export interface Snapshot {
  readonly stepId: string;
  /** What it leaves out is as the step opens. */
  readonly state?: object;
}

interface Transition {
  readonly from: PickState;
  readonly startTime: number;
  /** From 0 up to 1, as of the last frame. */
  readonly progress: number;
}

/** `yours` is the second trace, if one is drawn. */
export type FrameListener = (frame: Frame, yours?: SecondTrace) => void;

/** The state of a running figure. It sends `change` whenever there is something new to draw. */
export class FigureStore extends EventTarget {
  readonly figure: Figure;
  stepId: string;
  /** The state that is shown once any transition ends. */
  state: PickState;
  /** The shape whose symbol the reader is pointing at. */
  litShape: string | null = null;
  /** While a handle is held the observer stands still, or the handle would slip from the hand. */
  isHolding = false;
  /** A hovering mouse only tries a pixel. When it leaves, the last chosen pixel returns. */
  private hoverPixel: Vec2 | null = null;
  private transition: Transition | null = null;
  private pendingWork = 0;
  readonly frameListeners: FrameListener[] = [];
  private readonly revealedSteps = new Set<string>();

  constructor(figure: Figure) {
    super();
    this.figure = figure;
    this.stepId = firstStepId(figure);
    this.state = openingState(figure, this.stepId);
  }

  get isMoving(): boolean {
    return this.transition !== null;
  }

  get isWaiting(): boolean {
    return this.pendingWork > 0;
  }

  snapshot(): Required<Snapshot> {
    return { stepId: this.stepId, state: structuredClone(this.state) };
  }

  /** Jumps there, with no transition. */
  restore({ stepId, state }: Snapshot): void {
    this.state = { ...this.stateOnOpening(stepId), ...structuredClone(state) };
    this.stepId = stepId;
    if (this.state.revealed) this.revealedSteps.add(stepId);
    else this.revealedSteps.delete(stepId);
    this.transition = this.hoverPixel = null;
    this.changed();
  }

  /** Hears of each frame before it is drawn, and also while the figure is off screen. */
  onFrame(listener: FrameListener): void {
    this.frameListeners.push(listener);
  }

  /** Once for each frame, so that everything in a frame sees the same moment of a transition. */
  advanceTo(time: number): void {
    if (!this.transition) return;
    const progress = (time - this.transition.startTime) / TRANSITION_MS;
    this.transition = progress < 1 ? { ...this.transition, progress } : null;
  }

  /** The state to draw in this frame. */
  shownState(): PickState {
    let { state } = this;
    if (this.transition) {
      const { from, progress } = this.transition;
      state = blend(from, state, progress * progress * (3 - 2 * progress));
    }
    return this.hoverPixel ? { ...state, pixel: this.hoverPixel } : state;
  }

  stateOnOpening(stepId: string): PickState {
    return {
      ...openingState(this.figure, stepId),
      ...(stepId !== this.stepId && this.figure.lasting?.(this.state)),
      revealed: this.revealedSteps.has(stepId),
    };
  }

  /** Moves to a step's opening state. For the current step, that is a reset. */
  open(stepId: string): void {
    const sameScene = stepOf(this.figure, stepId).scene === stepOf(this.figure, this.stepId).scene;
    this.transition = sameScene ? this.newTransition() : null;
    this.state = this.stateOnOpening(stepId);
    this.stepId = stepId;
    this.hoverPixel = null;
    this.changed();
  }

  set(patch: object): void {
    this.state = { ...this.state, ...patch };
    // What the reader moves must follow at once, even in the middle of a transition.
    this.transition &&= { ...this.transition, from: { ...this.transition.from, ...patch } };
    if ('pixel' in patch) this.hoverPixel = null;
    this.changed();
  }

  glideTo(patch: object): void {
    this.transition = this.newTransition();
    this.state = { ...this.state, ...patch };
    this.changed();
  }

  hover(pixel: Vec2 | null): void {
    this.hoverPixel = pixel;
    this.changed();
  }

  hold(isHolding: boolean): void {
    this.isHolding = isHolding;
    this.changed();
  }

  light(shape: string | null): void {
    if (shape === this.litShape) return;
    this.litShape = shape;
    this.changed();
  }

  /** For a result that arrives later. The figure is not idle until it has been drawn. */
  async redrawAfter(work: Promise<unknown>): Promise<void> {
    this.pendingWork++;
    try {
      await work;
    } finally {
      this.pendingWork--;
      this.changed();
    }
  }

  reveal(): void {
    this.revealedSteps.add(this.stepId);
    this.set({ revealed: true });
  }

  /** Draws before it returns, even off screen, so that the canvases can be copied. */
  drawNow(): void {
    this.dispatchEvent(new Event('draw'));
  }

  changed(): void {
    this.dispatchEvent(new Event('change'));
  }

  private newTransition(): Transition | null {
    if (prefersReducedMotion()) return null;
    return { from: this.shownState(), startTime: performance.now(), progress: 0 };
  }
}
