// Wrong answers, made by changing parts of the right one.
import { inParts } from '#kit/exercise';
import { add, distance, dot, pointAt, scale, subtract, type Vec3 } from '#picker';
import type { approachSegment } from './solution.ts';

type Version = typeof approachSegment;

export interface Slips {
  /** The top and the bottom of the fraction for s, from o − a, e and its shadow. */
  readonly fraction?: (toOrigin: Vec3, e: Vec3, shadow: Vec3) => readonly [number, number];
  /** When s is clamped: never, after t is found, after the gap too, or not behind the origin. */
  readonly clamps?: 'never' | 'after-t' | 'last' | 'only-ahead';
  /** What becomes of a negative t. */
  readonly behind?: 'kept' | 'only-zeroed' | 'old-point';
  readonly tOf?: (toPoint: Vec3) => number;
  readonly gapOf?: (onRay: Vec3, onSegment: Vec3, origin: Vec3) => number;
  /** Whether a − o stands for o − a, behind the origin too. */
  readonly isBackwards?: boolean;
  readonly dividesByZero?: boolean;
}

export const slipping = inParts((slips: Slips): Version => {
  const { fraction, clamps, behind, dividesByZero, tOf, gapOf = distance } = slips;
  const isLate = clamps === 'after-t' || clamps === 'last';
  const clamp = (s: number): number => (clamps === 'never' ? s : Math.min(1, Math.max(0, s)));
  return (ray, a, b) => {
    const { origin: o, direction: d } = ray;
    const [e, toOrigin] = [subtract(b, a), slips.isBackwards ? subtract(a, o) : subtract(o, a)];
    const at = (s: number): Vec3 => add(a, scale(e, s));
    const shadow = subtract(e, scale(d, dot(e, d)));
    const [top, bottom] = fraction?.(toOrigin, e, shadow) ?? [
      dot(toOrigin, shadow),
      dot(shadow, shadow),
    ];

    const unclamped = bottom === 0 && !dividesByZero ? 0 : top / bottom;
    const s = clamp(unclamped);
    const toPoint = subtract(at(isLate ? unclamped : s), o);
    const t = tOf?.(toPoint) ?? dot(toPoint, d);
    if (t < 0 && behind !== 'kept') {
      const nearest = dot(toOrigin, e) / dot(e, e);
      const clamped = clamps === 'only-ahead' ? nearest : clamp(nearest);
      const again = behind === 'only-zeroed' ? s : clamped;
      return { s: again, t: 0, gap: gapOf(o, at(behind === 'old-point' ? s : again), o) };
    }
    return { s, t, gap: gapOf(pointAt(ray, t), at(clamps === 'last' ? unclamped : s), o) };
  };
});

/** Someone who slips in the main case has often not reached the two rare ones. */
export function withOrWithoutRareCases(slips: Slips): Version[] {
  return ([undefined, 'kept', 'only-zeroed'] as const).flatMap((behind) =>
    [undefined, true].map((dividesByZero) => slipping({ ...slips, behind, dividesByZero })),
  );
}
