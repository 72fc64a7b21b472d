// A case's arguments are written down once, and read afresh for every call: ours as well as the student's.
// So no call sees what an earlier one changed.
import { intersectWatertight } from '../../../picker/watertight.ts';
import type { Case } from '../../situation.ts';
import type { PlainExercise } from './rules.ts';
import { unpack } from './unpack.js';

/** The functions that an exercise may pass as an argument. The sandbox has its own copy of each. */
export const LENT = { intersectWatertight };

const PACKED = new WeakMap<PlainExercise, WeakMap<Case, string>>();

export function packedArguments(exercise: PlainExercise, testCase: Case): string {
  const known = PACKED.get(exercise) ?? new WeakMap<Case, string>();
  const packed =
    known.get(testCase) ?? pack(exercise.argumentsFor(testCase, testCase.given ?? exercise.given));
  PACKED.set(exercise, known.set(testCase, packed));
  return packed;
}

export function argumentsOf(exercise: PlainExercise, testCase: Case): unknown[] {
  return unpack(packedArguments(exercise, testCase), LENT) as unknown[];
}

/** JSON of the data, and beside it the name of each lent function by its place. */
export function pack(data: readonly unknown[]): string {
  const lent = data.flatMap((argument, place) => {
    if (typeof argument !== 'function') return [];
    const [name] = Object.entries(LENT).find(([, own]) => own === argument) ?? [];
    if (!name) throw new Error(`The sandbox cannot lend the function ${argument.name}.`);
    return [[place, name]];
  });
  return JSON.stringify({ data, lent });
}
