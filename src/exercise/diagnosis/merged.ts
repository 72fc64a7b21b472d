// Foretells the result of two mistakes from the result of each, where they cannot be run together.
import { isSame, NUMBER } from '../answers.ts';
import type { Exercise } from '../exercise.ts';
import type { Trial } from '../runtimes/runtime.ts';
import {
  agreedOn,
  isRecord,
  isTrivial,
  pairsAmong,
  wrongFirst,
  type Named,
  type Suspect,
} from './evidence.ts';

/** Stands for a result that cannot be foretold. */
const UNKNOWN = Symbol('unknown');

type Combine = (right: number, first: number, second: number) => number;
/** Two errors in one number often add up, or multiply. */
const COMBINATIONS: readonly Combine[] = [
  (right, first, second) => first + second - right,
  (right, first, second) => (first * second) / right,
];

function isAlike(first: unknown, second: unknown): boolean {
  if (typeof first === 'number' && typeof second === 'number') return NUMBER.same(first, second);
  if (!isRecord(first) || !isRecord(second)) return first === second;
  const keys = Object.keys(first);
  return (
    keys.length === Object.keys(second).length &&
    keys.every((key) => isAlike(first[key], second[key]))
  );
}

/** The result of both mistakes, from the result of each. Where only one changes a part, that part is its. */
function merged(right: unknown, first: unknown, second: unknown, combine?: Combine): unknown {
  // One lets a miss through. What the other would make of it there is not known.
  if (right === null) return first === null && second === null ? null : UNKNOWN;
  if (isAlike(first, right)) return second;
  if (isAlike(second, right)) return first;
  if (first === null || second === null) return null;
  if (typeof right === 'number') return combine?.(right, Number(first), Number(second)) ?? UNKNOWN;
  if (!isRecord(right) || !isRecord(first) || !isRecord(second)) return UNKNOWN;
  if (Array.isArray(right)) return UNKNOWN;
  const parts = Object.keys(right).map(
    (key) => [key, merged(right[key], first[key], second[key], combine)] as const,
  );
  return parts.some(([, part]) => part === UNKNOWN) ? UNKNOWN : Object.fromEntries(parts);
}

interface Fit {
  readonly pair: readonly [Suspect, Suspect];
  /** How many cases it could not foretell. */
  readonly unknown: number;
}

export function mistakesByMerging(
  exercise: Exercise,
  trials: readonly Trial[],
  suspects: readonly Suspect[],
): Named[] {
  const order = wrongFirst(trials);
  function mergedFit(first: Suspect, second: Suspect, combine?: Combine): Fit | [] {
    let unknown = 0;
    const shown = new Set<Suspect>();
    for (const [i, { got, expected, isRight }] of order) {
      const [isAWrong, isBWrong] = [first.isWrong[i], second.isWrong[i]];
      // Where only one is wrong, its result is already known to be the student's or not.
      const alone =
        expected === null ? undefined : !isAWrong ? second : !isBWrong ? first : undefined;
      const foretold = alone
        ? alone.results[i]
        : merged(expected, first.results[i], second.results[i], combine);
      if (foretold === UNKNOWN) {
        if (isRight && isAWrong !== isBWrong) return [];
        if (!first.explains[i] && !second.explains[i]) unknown++;
      } else if (!(alone?.explains[i] ?? isSame(exercise, got, foretold))) return [];
      // A case shows a mistake if it is foretold, and would have come out otherwise with the other one alone.
      const isForetold = foretold !== UNKNOWN || (expected === null && isAWrong !== isBWrong);
      if (isForetold && !isRight && isAWrong && !second.explains[i]) shown.add(first);
      if (isForetold && !isRight && isBWrong && !first.explains[i]) shown.add(second);
    }
    return shown.size === 2 ? { pair: [first, second], unknown } : [];
  }

  const fits = pairsAmong(suspects)
    .flatMap((pair) => [undefined, ...COMBINATIONS].flatMap((how) => mergedFit(...pair, how)))
    .filter(({ unknown }) => hasTellingCases(trials, unknown));
  const least = Math.min(...fits.map(({ unknown }) => unknown));
  return agreedOn(
    fits.filter(({ unknown }) => unknown === least).map(({ pair }) => pair),
    least === 0,
  );
}

/** At least three wrong results must have been foretold to the digit, or most of them. */
function hasTellingCases(trials: readonly Trial[], unknown: number): boolean {
  const wrong = trials.filter(({ isRight }) => !isRight);
  return (
    unknown === 0 ||
    wrong.filter(({ got }) => !isTrivial(got)).length - unknown >= 3 ||
    2 * unknown < wrong.length
  );
}
