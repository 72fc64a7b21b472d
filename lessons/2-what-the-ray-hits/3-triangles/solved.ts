// The figure's state, and the Möller-Trumbore solution that every step draws from.
import * as kit from '#kit/figure';
import {
  blendCorners,
  dot,
  pointAt,
  solveForWeights,
  transformRay,
  type Triangle,
  type Vec3,
} from '#picker';

export type Unknown = 'u' | 'v' | 't';

export const state = {
  ...kit.AT_THE_TRIANGLE,
  side: 'double' as 'front' | 'double',
  unknown: 'v' as Unknown,
  /** How many times the edges of the shrinking copy have been halved. */
  halvings: 0,
};
export type Frame = kit.Frame<typeof state>;

export interface Solved extends NonNullable<ReturnType<typeof solveForWeights>> {
  readonly d: Vec3;
  readonly weightOfA: number;
  /** What is divided by the determinant to give each unknown. */
  readonly numerators: Record<Unknown, number>;
  readonly fromT: Vec3;
  readonly fromUv: Vec3;
}

/** The direction is left at depth 1, not normalised, so that the example's numbers are round. */
export function solve({ camera, trace }: Frame, { a, b, c }: Triangle): Solved | null {
  const worldRay = transformRay(camera.worldFromView, trace.viewRay);
  const solution = solveForWeights(worldRay, a, b, c);
  if (!solution) return null;
  const { t, u, v, e2, n1, n2, toOrigin } = solution;
  const d = worldRay.direction;
  return {
    ...solution,
    d,
    weightOfA: 1 - u - v,
    numerators: { u: dot(toOrigin, n2), v: dot(d, n1), t: dot(e2, n1) },
    fromT: pointAt(worldRay, t),
    fromUv: blendCorners({ a, b, c }, u, v),
  };
}

export const solved = kit.perFrame((frame: Frame) => solve(frame, frame.state));
