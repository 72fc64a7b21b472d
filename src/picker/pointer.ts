import type { Size } from './screen.ts';
import type { Vec2 } from './vector.ts';

/** Where an upright canvas sits in the browser window. Lengths are CSS pixels. */
export interface CanvasLayout {
  /** The outer corner of the border, from `getBoundingClientRect()`. */
  readonly left: number;
  readonly top: number;
  /** Border plus padding on the left (x) and top (y), before any scaling. */
  readonly inset: Vec2;
  /** How many times larger CSS transforms draw the canvas: (1, 1) if there are none. */
  readonly scale: Vec2;
}

// #region client-to-canvas
/** From a position in the window to a position in the canvas's picture. */
export function clientToCanvas(client: Vec2, layout: CanvasLayout): Vec2 {
  // Measure from the outer corner, undo the scale, then step over border and padding.
  return {
    x: (client.x - layout.left) / layout.scale.x - layout.inset.x,
    y: (client.y - layout.top) / layout.scale.y - layout.inset.y,
  };
}
// #endregion

// #region move-cursor
/** A locked pointer reports only movements. Add one to a cursor of our own. */
export function moveCursor(cursor: Vec2, movement: Vec2, size: Size): Vec2 {
  // Clamp after every movement, so the cursor leaves an edge as soon as the hand turns back.
  return {
    x: Math.min(Math.max(cursor.x + movement.x, 0), size.width),
    y: Math.min(Math.max(cursor.y + movement.y, 0), size.height),
  };
}
// #endregion
