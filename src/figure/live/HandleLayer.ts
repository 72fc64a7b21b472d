import { MathUtils } from 'three';
import type { Size } from '../../picker/screen.ts';
import type { Vec2 } from '../../picker/vector.ts';
import { magnificationOf } from '../draw/surface.ts';
import type { Mark } from '../model/marks.ts';
import type { FigureStore } from './FigureStore.ts';
import { onArrowKeys, onDrag, onPress } from './gestures.ts';

type HandleMark = Extract<Mark<Vec2>, { kind: 'handle' }>;

/** A handle that would leave the view waits this far inside its edge. */
const EDGE = 12;

/** Shows a view's handles as real buttons, so that they take focus, keys and touch. */
export class HandleLayer {
  private readonly canvas: HTMLCanvasElement;
  private readonly store: FigureStore;
  private readonly buttons = new Map<string, HTMLButtonElement>();
  private marks = new Map<string, HandleMark>();

  constructor(canvas: HTMLCanvasElement, store: FigureStore) {
    this.canvas = canvas;
    this.store = store;
    onPress(canvas, ({ clientX, clientY }) => {
      const { left, top } = canvas.getBoundingClientRect();
      const follower = [...this.marks.values()].find((mark) => mark.followsPress);
      if (follower)
        store.set(follower.moveTo(this.inUnits({ x: clientX - left, y: clientY - top })));
    });
  }

  /** `marks` are in the surface's units. */
  update(marks: readonly Mark<Vec2>[], view: Size): void {
    const handles = marks.filter((mark) => mark.kind === 'handle');
    this.marks = new Map(handles.map((mark) => [mark.name, mark]));
    for (const [name, button] of this.buttons) button.hidden = !this.marks.has(name);

    const magnification = magnificationOf(this.canvas);
    for (const { name, tone } of handles) {
      const button = this.buttons.get(name) ?? this.addButton(name);
      const { x, y } = this.positionOf(name);
      button.className = `handle tone-${tone}`;
      button.style.left = `${String(magnification * MathUtils.clamp(x, EDGE, view.width - EDGE))}px`;
      button.style.top = `${String(magnification * MathUtils.clamp(y, EDGE, view.height - EDGE))}px`;
    }
  }

  private inUnits(cssPixels: Vec2): Vec2 {
    const magnification = magnificationOf(this.canvas);
    return { x: cssPixels.x / magnification, y: cssPixels.y / magnification };
  }

  private positionOf(name: string): Vec2 {
    return this.marks.get(name)?.points[0] ?? { x: 0, y: 0 };
  }

  private addButton(name: string): HTMLButtonElement {
    const button = document.createElement('button');
    button.type = 'button';
    button.title = name;
    button.ariaLabel = `${name}: drag, or use the arrow keys`;
    button.dataset.handle = name;

    // Follow the hand, not the handle, which may have been held back by a limit.
    let hand: Vec2 = { x: 0, y: 0 };
    const moveHand = (movement: Vec2): void => {
      hand = { x: hand.x + movement.x, y: hand.y + movement.y };
      this.store.set(this.marks.get(name)?.moveTo(hand) ?? {});
    };
    onDrag(button, {
      start: () => {
        hand = this.positionOf(name);
        this.store.hold(true);
      },
      move: (_, movement) => {
        moveHand(this.inUnits(movement));
      },
      end: () => {
        this.store.hold(false);
      },
    });
    // Keys can come faster than frames. Until it is drawn again, the handle is where the hand is.
    let marksAtLastKey: unknown;
    onArrowKeys(button, (movement) => {
      if (marksAtLastKey !== this.marks) hand = this.positionOf(name);
      marksAtLastKey = this.marks;
      moveHand(movement);
    });

    this.buttons.set(name, button);
    this.canvas.parentElement?.append(button);
    return button;
  }
}
