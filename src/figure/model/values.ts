// The numbers that text can show. A slot names one by its path, such as `worldRay.origin.x`.
import { pointAt } from '../../picker/ray.ts';
import { distance, type Vec2, type Vec3 } from '../../picker/vector.ts';
import type { Figure } from './figure.ts';
import type { Frame, PickState } from './scene.ts';
import { formatGap, formatNumber, formatVector, NO_VALUE } from './format.ts';
import { nameOfHit } from './frame.ts';

export interface Comparison {
  readonly ours: Vec2 | null;
  readonly theirs: Vec2 | null;
  readonly gap: string;
}

export function compare(ours: Vec2 | Vec3 | null, theirs: Vec2 | Vec3 | null): Comparison {
  if (!ours || !theirs) return { ours, theirs, gap: ours === theirs ? 'none' : 'one misses' };
  return { ours, theirs, gap: formatGap(distance({ z: 0, ...ours }, { z: 0, ...theirs })) };
}

export function valuesOf<State extends PickState>(
  figure: Figure<State>,
  frame: Frame<State>,
): object {
  const { state, camera, trace, reference } = frame;
  const { hit } = trace;
  return {
    ...state,
    ...camera,
    ...trace,
    reference,
    hitFace: hit && hit.faceIndex >= 0 ? hit.faceIndex : null,
    hitName: nameOfHit(frame, hit),
    referenceName: nameOfHit(frame, reference.hit),
    objectPoint: hit && pointAt(hit.objectRay, hit.t),
    finalHit: compare(hit?.worldPoint ?? null, reference.hit?.worldPoint ?? null),
    ...figure.values?.(frame),
  };
}

/** A null on the way means "none just now". A missing name is the author's mistake. */
export function slotText(values: object, path: string, digits?: number): string {
  let value: unknown = values;
  for (const key of path.split('.')) {
    if (value === null) break;
    value = (value as Record<string, unknown>)[key];
    if (value === undefined) throw new Error(`The figure has no value "${path}".`);
  }
  if (value === null) return NO_VALUE;
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return formatNumber(value, digits);
  if (typeof value === 'object' && 'x' in value) return formatVector(value as Vec2, digits);
  throw new Error(`The figure's value "${path}" is not a number, a vector or text.`);
}
