import { MathUtils } from 'three';
import { add, dot, normalize, pointAt, scale, subtract, type Vec3 } from '#picker';
import type { State } from './state.ts';

// #region angle
/** From 0 to 180. Neither vector may be zero. */
export function degreesBetween(p: Vec3, q: Vec3): number {
  const cosine = dot(normalize(p), normalize(q));
  // Rounding can pass 1, where acos gives NaN.
  const safe = MathUtils.clamp(cosine, -1, 1);
  return MathUtils.radToDeg(Math.acos(safe));
}
// #endregion

/** How far `b` is from the plane through `a` that faces along `p`. */
export function planeDistance({ a, b, p }: State): number {
  return dot(subtract(b, a), normalize(p));
}

/** How far along `p` go the ray's origin, one step of `q`, and the point that `t` steps reach. */
export function rayShadows(state: State): Record<'origin' | 'step' | 'whole', number> {
  const along = (move: Vec3): number => dot(normalize(state.p), move);
  return { origin: along(state.a), step: along(state.q), whole: along(ballPosition(state)) };
}

export function ballPosition({ a, b, p, q, factor, t, ballAt }: State): Vec3 {
  return {
    point: b,
    sum: add(p, scale(q, factor)),
    tip: p,
    ray: pointAt({ origin: a, direction: p }, t),
    steps: pointAt({ origin: a, direction: q }, t),
  }[ballAt];
}
