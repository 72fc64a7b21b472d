import type { Vec2 } from '#kit/helpers';

interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

interface Spot {
  clientX: number;
  clientY: number;
}

interface TouchEnd {
  touches: Spot[]; // still on the glass
  changedTouches: [Spot]; // just lifted
}

export function releaseNdc(
  event: Spot | TouchEnd,
  rect: Rect,
): Vec2 {
  const spot = event as Spot;
  const x = spot.clientX - rect.left;
  const y = spot.clientY - rect.top;
  return {
    x: (2 * x) / rect.width - 1,
    y: 1 - (2 * y) / rect.height,
  };
}
