// A case's arguments are written down once, and copied afresh for every call: ours as well as the student's.
// So no call sees what an earlier one changed.
import { intersectWatertight } from '../../../picker/watertight.ts';
import type { Case } from '../../situation.ts';
import type { PlainExercise } from './rules.ts';
import { unpack } from './unpack.js';

/** The functions that an exercise may pass as an argument. The sandbox has its own copy of each. */
export const LENT = { intersectWatertight };

interface Written {
  readonly packed: string;
  readonly unpacked: unknown;
}

const WRITTEN = new WeakMap<PlainExercise, WeakMap<Case, Written>>();

function writtenFor(exercise: PlainExercise, testCase: Case): Written {
  const known = WRITTEN.get(exercise) ?? new WeakMap<Case, Written>();
  let written = known.get(testCase);
  if (!written) {
    const packed = pack(exercise.argumentsFor(testCase, testCase.given ?? exercise.given));
    written = { packed, unpacked: unpack(packed, LENT) };
    WRITTEN.set(exercise, known.set(testCase, written));
  }
  return written;
}

export function packedArguments(exercise: PlainExercise, testCase: Case): string {
  return writtenFor(exercise, testCase).packed;
}

export function argumentsOf(exercise: PlainExercise, testCase: Case): unknown[] {
  return copyOf(writtenFor(exercise, testCase).unpacked) as unknown[];
}

/** Naming a mistake takes thousands of calls, and parsing or `structuredClone` would be most of their time. */
function copyOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy;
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
