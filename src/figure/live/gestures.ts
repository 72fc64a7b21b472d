import type { Vec2 } from '../../picker/vector.ts';

export interface Drag {
  /** `movement` is in CSS pixels since the last call. */
  move(event: PointerEvent, movement: Vec2): void;
  start?(event: PointerEvent): void;
  end?(): void;
}

/** Follows one mouse, pen or finger from press to release, also outside the element. */
export function onDrag(element: HTMLElement, drag: Drag): void {
  let last: PointerEvent | null = null;
  element.addEventListener('pointerdown', (event) => {
    if (last || event.button !== 0 || document.pointerLockElement) return;
    last = event;
    element.setPointerCapture(event.pointerId);
    drag.start?.(event);
  });
  element.addEventListener('pointermove', (event) => {
    if (last?.pointerId !== event.pointerId) return;
    const movement = { x: event.clientX - last.clientX, y: event.clientY - last.clientY };
    last = event;
    drag.move(event, movement);
  });
  const release = (event: PointerEvent): void => {
    if (last?.pointerId !== event.pointerId) return;
    last = null;
    drag.end?.();
  };
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    element.addEventListener(type, release);
  }
}

/** Each moment of a press by mouse or pen. A finger must tap, or hold a button: else it is scrolling. */
export function onPress(element: HTMLElement, press: (event: PointerEvent) => void): void {
  let isDown = false;
  const mayScroll = ({ pointerType, target }: PointerEvent): boolean =>
    pointerType === 'touch' && !(target instanceof HTMLButtonElement);
  element.addEventListener('pointerdown', (event) => {
    isDown = event.button === 0;
    if (isDown && !mayScroll(event)) press(event);
  });
  element.addEventListener('pointermove', (event) => {
    isDown &&= event.buttons === 1;
    if (isDown && !mayScroll(event)) press(event);
  });
  element.addEventListener('pointerup', (event) => {
    if (isDown && mayScroll(event)) press(event);
    isDown = false;
  });
}

const ARROWS: Partial<Record<string, Vec2>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** An arrow key moves by 10, or by 1 with Shift. */
export function onArrowKeys(element: HTMLElement, move: (movement: Vec2) => void): void {
  element.addEventListener('keydown', (event) => {
    const direction = ARROWS[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const step = event.shiftKey ? 1 : 10;
    move({ x: step * direction.x, y: step * direction.y });
  });
}
