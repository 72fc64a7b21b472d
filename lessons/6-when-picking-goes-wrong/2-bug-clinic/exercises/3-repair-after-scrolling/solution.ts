import type { Vec2 } from '#kit/helpers';

interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

// Noted whenever the window is resized.
interface Saved {
  rect: Rect;
  scroll: Vec2;
}

export function pointerNdc(
  client: Vec2,
  saved: Saved,
  scroll: Vec2,
): Vec2 {
  const { rect } = saved;
  // The canvas has moved against the scroll.
  const left = rect.left - (scroll.x - saved.scroll.x);
  const top = rect.top - (scroll.y - saved.scroll.y);
  const x = client.x - left;
  const y = client.y - top;
  return {
    x: (2 * x) / rect.width - 1,
    y: 1 - (2 * y) / rect.height,
  };
}
