// Sends the events that a browser sends for a mouse or a finger, in the same order and to the same elements.
import type { Vec2 } from '../../../../picker/vector.ts';

export type Page = Window & typeof globalThis;

/** How far a finger may wobble and still tap, in CSS pixels. */
const TAP_SLOP = 15;

const lineage = (element: Element | null): Element[] =>
  element ? [element, ...lineage(element.parentElement)] : [];

export class Hand {
  /** Client coordinates. */
  client: Vec2 = { x: 0, y: 0 };
  isFinger = false;
  private readonly page: Page;
  private movement: Vec2 = { x: 0, y: 0 };
  private over: Element | null = null;
  private captor: Element | null = null;
  /** The captor that the page has last been told of. */
  private toldCaptor: Element | null = null;
  private pressed: {
    readonly target: Element;
    readonly client: Vec2;
    mayClick: boolean;
    isCancelled?: boolean;
  } | null = null;

  constructor(page: Page) {
    this.page = page;
    // A browser lets nothing capture a pointer that it did not make, so we keep track of that ourselves.
    const capture = (element: Element | null): void => {
      if (this.pressed) this.captor = element;
    };
    const holds = (element: Element): boolean => this.captor === element;
    Object.assign(page.Element.prototype, {
      setPointerCapture(this: Element) {
        capture(this);
      },
      releasePointerCapture(this: Element) {
        if (holds(this)) capture(null);
      },
      hasPointerCapture(this: Element) {
        return holds(this);
      },
    });
  }

  get isDown(): boolean {
    return this.pressed !== null;
  }

  /** A finger that is not down just appears there, and no event tells of it. */
  moveTo(client: Vec2): void {
    const { pressed, isFinger } = this;
    this.movement = { x: client.x - this.client.x, y: client.y - this.client.y };
    this.client = client;
    if (isFinger && !pressed) return;

    if (
      isFinger &&
      pressed &&
      Math.hypot(client.x - pressed.client.x, client.y - pressed.client.y) > TAP_SLOP
    ) {
      pressed.mayClick = false;
      // Unless the page has claimed the finger, the browser takes it to scroll with.
      const isClaimed = lineage(pressed.target).some(
        (it) => this.page.getComputedStyle(it).touchAction === 'none',
      );
      if (!isClaimed) this.cancelPointer();
    }
    if (!pressed?.isCancelled) this.send(this.arrive(), 'pointermove', { button: -1 });
    if (pressed && isFinger) this.sendTouch(pressed.target, 'touchmove');
    else this.send(this.arrive(), 'mousemove');
  }

  down(): void {
    const target = this.under();
    const pressed = { target, client: this.client, mayClick: true };
    this.pressed = pressed;
    this.arrive();
    // A finger is captured by what it lands on.
    if (this.isFinger) this.captor = target;
    this.send(target, 'pointerdown');
    if (this.isFinger) pressed.mayClick = this.sendTouch(target, 'touchstart');
    else this.send(target, 'mousedown');
  }

  up(): void {
    const { pressed, isFinger, captor } = this;
    if (!pressed) return;
    const target = pressed.isCancelled ? pressed.target : this.arrive();
    if (!pressed.isCancelled) this.send(target, 'pointerup', { buttons: 0 });
    if (!isFinger) this.send(target, 'mouseup', { buttons: 0 });
    this.pressed = null;
    this.letGo();

    if (isFinger) {
      if (!this.sendTouch(pressed.target, 'touchend') || !pressed.mayClick) return;
      // A tap is then acted out with mouse events, for pages that know no others.
      for (const type of ['mousemove', 'mousedown', 'mouseup', 'click']) this.send(target, type);
    } else {
      const common = lineage(pressed.target).find((element) => lineage(target).includes(element));
      this.send(captor ?? common ?? target, 'click');
      this.arrive();
    }
  }

  cancel(): void {
    const target = this.pressed?.target;
    this.cancelPointer();
    this.pressed = null;
    if (target) this.sendTouch(target, 'touchcancel');
  }

  private cancelPointer(): void {
    if (!this.pressed || this.pressed.isCancelled) return;
    this.tellOfCapture();
    Object.assign(this.pressed, { isCancelled: true, mayClick: false });
    this.send(this.captor ?? this.pressed.target, 'pointercancel', { buttons: 0 });
    this.letGo();
  }

  private letGo(): void {
    this.captor = null;
    this.tellOfCapture();
    if (this.isFinger) this.crossTo(null);
  }

  /** A browser tells of a change of captor only at the pointer's next event, or once it is lifted. */
  private tellOfCapture(): void {
    const { captor, toldCaptor } = this;
    if (captor === toldCaptor) return;
    this.toldCaptor = captor;
    if (toldCaptor) this.send(toldCaptor, 'lostpointercapture');
    if (captor) this.send(captor, 'gotpointercapture');
  }

  private under(): Element {
    const { document } = this.page;
    return document.elementFromPoint(this.client.x, this.client.y) ?? document.documentElement;
  }

  /** The element that gets the next event. */
  private arrive(): Element {
    this.tellOfCapture();
    const target = this.captor ?? this.under();
    this.crossTo(target);
    return target;
  }

  private crossTo(target: Element | null): void {
    const { over } = this;
    if (target === over) return;
    this.over = target;
    const [left, entered] = [lineage(over), lineage(target)];
    for (const kind of this.isFinger ? ['pointer'] : ['pointer', 'mouse']) {
      if (over) this.send(over, `${kind}out`, { relatedTarget: target });
      for (const element of left.filter((it) => !entered.includes(it)))
        this.send(element, `${kind}leave`, { bubbles: false, relatedTarget: target });
      if (target) this.send(target, `${kind}over`, { relatedTarget: over });
      for (const element of entered.filter((it) => !left.includes(it)).reverse())
        this.send(element, `${kind}enter`, { bubbles: false, relatedTarget: over });
    }
  }

  private send(target: Element, type: string, details: PointerEventInit = {}): void {
    const { page, client, movement, isFinger } = this;
    const Kind = type.startsWith('mouse') ? page.MouseEvent : page.PointerEvent;
    target.dispatchEvent(
      new Kind(type, {
        ...{ bubbles: true, cancelable: true, view: page, button: 0, buttons: Number(this.isDown) },
        ...{ clientX: client.x, clientY: client.y, movementX: movement.x, movementY: movement.y },
        // Every click here is a single one.
        detail: Number(/^(mousedown|mouseup|click)$/.test(type)),
        // The window is never in the screen's corner.
        ...{ screenX: client.x + 60, screenY: client.y + 140 },
        ...{
          pointerId: isFinger ? 2 : 1,
          pointerType: isFinger ? 'touch' : 'mouse',
          isPrimary: true,
        },
        ...details,
      }),
    );
  }

  /** False if a listener prevented the default. Not every browser has `TouchEvent`. */
  private sendTouch(target: Element, type: string): boolean {
    const { page, client } = this;
    const touch = {
      identifier: 0,
      target,
      clientX: client.x,
      clientY: client.y,
      pageX: client.x,
      pageY: client.y + page.scrollY,
    };
    const touches = this.isDown ? [touch] : [];
    const event = new page.Event(type, { bubbles: true, cancelable: true });
    return target.dispatchEvent(
      Object.assign(event, { touches, targetTouches: touches, changedTouches: [touch] }),
    );
  }
}
