// A case for a program is a window, and what a hand does in it. It is plain data, so that the grader and
// the page's replay play the very same thing.
import type { Size } from '../../../picker/screen.ts';
import type { Vec2, Vec3 } from '../../../picker/vector.ts';

/** Where the pointer goes. `name` finishes a sentence such as "Click …". */
export type Aim = { readonly name: string } & (
  | { readonly worldPoint: Vec3 }
  | { readonly selector: string }
  /** In CSS pixels, from where the pointer is. */
  | { readonly by: Vec2 }
);

export type Gesture =
  | { readonly kind: 'move' | 'click' | 'tap' | 'press' | 'touch' | 'drag'; readonly aim: Aim }
  | { readonly kind: 'release' | 'cancel' | 'look' }
  | { readonly kind: 'key'; readonly key: string }
  | { readonly kind: 'scroll'; readonly y: number }
  | { readonly kind: 'resize'; readonly size: Size };

export interface Visit {
  /** The window, in CSS pixels. */
  readonly size: Size;
  readonly pixelRatio: number;
  /** The scene is observed at each `look`, and at the end. */
  readonly gestures: readonly Gesture[];
}

/** What is observed at one look: words, or numbers such as a position, under headings for the reader. */
export type Facts = Readonly<Record<string, string | readonly number[]>>;

export const at = (name: string, x: number, y: number, z: number): Aim => ({
  name,
  worldPoint: { x, y, z },
});
export const on = (name: string, selector: string): Aim => ({ name, selector });
export const by = (x: number, y: number): Aim => ({
  name: `a point ${[x && `${String(Math.abs(x))} px ${x > 0 ? 'right' : 'left'}`, y && `${String(Math.abs(y))} px ${y > 0 ? 'down' : 'up'}`].filter(Boolean).join(' and ')}`,
  by: { x, y },
});

export const move = (aim: Aim): Gesture => ({ kind: 'move', aim });
export const click = (aim: Aim): Gesture => ({ kind: 'click', aim });
export const tap = (aim: Aim): Gesture => ({ kind: 'tap', aim });
/** With the mouse's button, until `release`. */
export const press = (aim: Aim): Gesture => ({ kind: 'press', aim });
/** With a finger, until `release` or `cancel`. */
export const touch = (aim: Aim): Gesture => ({ kind: 'touch', aim });
export const drag = (aim: Aim): Gesture => ({ kind: 'drag', aim });
export const key = (name: string): Gesture => ({ kind: 'key', key: name });
export const scroll = (y: number): Gesture => ({ kind: 'scroll', y });
export const resize = (width: number, height: number): Gesture => ({
  kind: 'resize',
  size: { width, height },
});
export const release: Gesture = { kind: 'release' };
export const cancel: Gesture = { kind: 'cancel' };
export const look: Gesture = { kind: 'look' };

/** In the usual window, unless `changes` say otherwise. */
export function visit(gestures: readonly Gesture[], changes: Partial<Visit> = {}): Visit {
  return { size: { width: 720, height: 440 }, pixelRatio: 1, gestures, ...changes };
}

const VERBS = {
  move: 'Move the mouse to',
  click: 'Click',
  tap: 'Tap',
  press: 'Press on',
  touch: 'Put a finger on',
  drag: 'Drag to',
};

export function inWords(gesture: Gesture): string {
  switch (gesture.kind) {
    case 'look':
      return '';
    case 'release':
      return 'Let go.';
    case 'cancel':
      return 'The browser cancels the touch.';
    case 'key':
      return `Press the ${gesture.key} key.`;
    case 'scroll':
      return `Scroll the page by ${String(gesture.y)} px.`;
    case 'resize':
      return `Resize the window to ${String(gesture.size.width)} × ${String(gesture.size.height)}.`;
    default:
      return `${VERBS[gesture.kind]} ${gesture.aim.name}.`;
  }
}
