// What the known mistakes give in the cases that a student was tried on.
import { isSame } from '../answers.ts';
import type { Exercise, Mistake } from '../exercise.ts';
import { resultOf } from '../ourResults.ts';
import type { Trial } from '../runtimes/runtime.ts';

/** One way of making one mistake. */
export interface Way {
  readonly mistake: Mistake;
  readonly version: unknown;
}

export interface Suspect extends Way {
  readonly results: readonly unknown[];
  /** For each trial: whether that result is wrong, and whether it is the student's. */
  readonly isWrong: readonly boolean[];
  readonly explains: readonly boolean[];
}

export interface Named {
  readonly mistake: Mistake;
  /** False where the evidence is partial. */
  readonly isSure: boolean;
}

export function waysIn({ mistakes }: Exercise): Way[] {
  return mistakes.flatMap((mistake) => mistake.versions.map((version) => ({ mistake, version })));
}

export async function suspectsAmong(
  ways: readonly Way[],
  exercise: Exercise,
  trials: readonly Trial[],
): Promise<Suspect[]> {
  const suspects: Suspect[] = [];
  for (const way of ways) {
    const results: unknown[] = [];
    for (const { situation } of trials)
      results.push(await resultOf(exercise, way.version, situation));
    const isWrong = trials.map(({ expected }, i) => !isSame(exercise, results[i], expected));
    const explains = trials.map(({ got, isRight }, i) =>
      isRight ? !isWrong[i] : isSame(exercise, got, results[i]),
    );
    suspects.push({ ...way, results, isWrong, explains });
  }
  return suspects;
}

/** Every two ways that are of different mistakes. */
export function pairsAmong<Each extends Way>(ways: readonly Each[]): [Each, Each][] {
  return ways.flatMap((first, place) =>
    ways
      .slice(place + 1)
      .filter(({ mistake }) => mistake !== first.mistake)
      .map((second): [Each, Each] => [first, second]),
  );
}

/** The mistakes that all of these pairs have, the one that spoils most cases first. */
export function agreedOn(pairs: readonly (readonly Suspect[])[], areExact: boolean): Named[] {
  const weightOf = ({ isWrong }: Suspect): number => isWrong.filter(Boolean).length;
  const agreed = (pairs[0] ?? []).filter(({ mistake }) =>
    pairs.every((pair) => pair.some((other) => other.mistake === mistake)),
  );
  const isSure = areExact && agreed.length === 2;
  // A guess needs a wrong number of the student's that the mistake gives too.
  const leavesPrint = ({ results, isWrong, explains }: Suspect): boolean =>
    results.some((result, i) => isWrong[i] && explains[i] && !isTrivial(result));
  return agreed
    .filter((suspect) => isSure || leavesPrint(suspect))
    .sort((first, second) => weightOf(second) - weightOf(first))
    .map(({ mistake }) => ({ mistake, isSure }));
}

/** Most guesses fail at once on a case that is wrong, so those come first. */
export function wrongFirst(trials: readonly Trial[]): [place: number, trial: Trial][] {
  return [...trials.entries()].sort(([, a], [, b]) => Number(a.isRight) - Number(b.isRight));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Whether many unrelated errors would give this too: a miss, an empty list, NaN, or nothing but 0 and ±1. */
export function isTrivial(value: unknown): boolean {
  if (isRecord(value)) return Object.values(value).every(isTrivial);
  return typeof value !== 'number' || !Number.isFinite(value) || [0, 1].includes(Math.abs(value));
}
