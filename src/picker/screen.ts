import type { Vec2 } from './vector.ts';

/** The width and height of a picture, in the same pixels as the positions used with it. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

// #region ndc-to-screen
/** The viewport transform: where a point in NDC is drawn. */
export function ndcToScreen(ndc: Vec2, size: Size): Vec2 {
  return {
    x: ((ndc.x + 1) / 2) * size.width,
    y: ((1 - ndc.y) / 2) * size.height,
  };
}
// #endregion

// #region screen-to-ndc
/** `pixel` is continuous: (0, 0) is the picture's top left corner. */
export function screenToNdc(pixel: Vec2, size: Size): Vec2 {
  return {
    x: (2 * pixel.x) / size.width - 1,
    // Pixels count down, and NDC counts up.
    y: 1 - (2 * pixel.y) / size.height,
  };
}
// #endregion
