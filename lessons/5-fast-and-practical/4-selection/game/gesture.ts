// Tells a click from a drag. It knows nothing of the page, or of the scene.
import type { Vec2 } from '#picker';

// #region gesture
export type Gesture =
  | { readonly phase: 'idle' }
  | { readonly phase: 'pressed' | 'dragging'; readonly start: Vec2 };

export type Input = 'press' | 'move' | 'release' | 'cancel';
export type Action = 'none' | 'hover' | 'begin' | 'click' | 'drag' | 'undo';

export const IDLE: Gesture = { phase: 'idle' };

/** The gesture after one input, and what the game should do about it. */
export function advance(
  gesture: Gesture,
  input: Input,
  pixel: Vec2,
  tolerance: number,
): [Gesture, Action] {
  if (gesture.phase === 'idle') {
    if (input === 'press') return [{ phase: 'pressed', start: pixel }, 'begin'];
    return [IDLE, input === 'move' ? 'hover' : 'none'];
  }
  if (input === 'cancel') return [IDLE, 'undo'];

  // A drag stays a drag, even if the pointer comes back.
  const isDrag = gesture.phase === 'dragging' || travel(gesture.start, pixel) > tolerance;
  if (input === 'release') return [IDLE, isDrag ? 'drag' : 'click'];
  return isDrag ? [{ ...gesture, phase: 'dragging' }, 'drag'] : [gesture, 'none'];
}

export function travel(start: Vec2, pixel: Vec2): number {
  return Math.hypot(pixel.x - start.x, pixel.y - start.y);
}
// #endregion
