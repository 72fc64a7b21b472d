import { divideByW, transform, type Mat4 } from './matrix.ts';
import { ndcToScreen, type Size } from './screen.ts';
import type { Vec2, Vec3, Vec4 } from './vector.ts';

/** The three matrices that draw an object. */
export interface DrawMatrices {
  readonly worldFromObject: Mat4;
  readonly viewFromWorld: Mat4;
  readonly projection: Mat4;
}

/** One vertex in every space on its way to the screen. */
export interface Journey {
  readonly world: Vec3;
  readonly view: Vec3;
  readonly clip: Vec4;
  /** Null, like `pixel`, for a point that is level with the eye or behind it. */
  readonly ndc: Vec3 | null;
  readonly pixel: Vec2 | null;
}

// #region follow-vertex
export function followVertex(objectPoint: Vec3, matrices: DrawMatrices, size: Size): Journey {
  // Apply the three matrices in turn. The fourth component, w, starts at 1.
  const world = transform(matrices.worldFromObject, { ...objectPoint, w: 1 });
  const view = transform(matrices.viewFromWorld, world);
  const clip = transform(matrices.projection, view);

  // Stop behind the eye, where dividing by w would mirror the point into the picture.
  if (clip.w <= 0) return { world, view, clip, ndc: null, pixel: null };

  // Divide by w, then stretch the result over the canvas.
  const ndc = divideByW(clip);
  return { world, view, clip, ndc, pixel: ndcToScreen(ndc, size) };
}
// #endregion
