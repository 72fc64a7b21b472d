// A patient is a broken function, and all that it takes to run it in a scene. The lesson's figure
// and the exercise both start from it, so they cannot disagree about the bug.
import type { Situation } from '#kit/exercise';
import type { SecondTrace } from '#kit/figure';
import { ndcToScreen, type Size, type Vec2 } from '#picker';

export interface Patient<Args extends unknown[] = unknown[], Result = unknown, Given = unknown> {
  /** The id of the exercise that repairs it. */
  readonly id: string;
  /** For its button. Like the symptom in its exercise's words, it must not give the cause away. */
  readonly name: string;
  /** How the figure opens. */
  readonly situation: Situation;
  readonly given: Given;
  starter(...args: Args): Result;
  argumentsFor(situation: Situation, given: Given): Args;
  show(result: Result, situation: Situation): SecondTrace;
  probes(size: Size): Vec2[];
}

export function definePatient<Args extends unknown[], Result, Given>(
  patient: { readonly starter: (...args: Args) => Result; readonly given: Given } & NoInfer<
    Patient<Args, Result, Given>
  >,
): Patient<Args, Result, Given> {
  return patient;
}

/** The centres of a grid's cells, row by row. */
function cellCentres({ width, height }: Size, columns: number, rows: number): Vec2[] {
  return Array.from({ length: columns * rows }, (_, i) => ({
    x: (((i % columns) + 0.5) * width) / columns,
    y: ((Math.floor(i / columns) + 0.5) * height) / rows,
  }));
}

/** Crosses need little room. */
export function closeProbes(size: Size): Vec2[] {
  return cellCentres(size, 11, 5);
}

/** Arrows need more. Every other row is moved half a cell, which keeps them out of each other's way. */
export function spacedProbes(size: Size): Vec2[] {
  const halfCell = size.width / 10;
  return cellCentres(size, 5, 5).flatMap(({ x, y }, i) => {
    const isMoved = Math.floor(i / 5) % 2 === 1;
    if (!isMoved) return { x, y };
    return i % 5 < 4 ? { x: x + halfCell, y } : [];
  });
}

/** In a mirror, each arrow would lie on the one that comes back. So the lower half steps aside. */
export function staggeredProbes(size: Size): Vec2[] {
  return spacedProbes(size).map(({ x, y }) => ({
    x: y > size.height / 2 ? x + size.width / 20 : x,
    y,
  }));
}

/** For a function that returns the pointer's NDC. */
export const RETURNS_NDC = {
  show: (ndc: Vec2, { size }: Situation): SecondTrace => ({ pixel: ndcToScreen(ndc, size) }),
  probes: spacedProbes,
} as const;
