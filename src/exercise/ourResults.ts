import type { Exercise } from './exercise.ts';
import type { Player } from './runtimes/runtime.ts';
import { runtimeOf } from './runtimes/runtimeOf.ts';

interface Known {
  readonly player: Player;
  readonly results: WeakMap<object, unknown>;
}

/** The fixed cases are the same for a whole class, so each version plays each of them once. */
const KNOWN = new WeakMap<Exercise, Map<unknown, Known>>();

/** What the solution, or a version of a known mistake, gives in one case. */
export async function resultOf(
  exercise: Exercise,
  version: unknown,
  testCase: object,
): Promise<unknown> {
  const versions = KNOWN.get(exercise) ?? new Map<unknown, Known>();
  const known = versions.get(version) ?? {
    player: await runtimeOf(exercise).trust(exercise, version),
    results: new WeakMap<object, unknown>(),
  };
  KNOWN.set(exercise, versions.set(version, known));
  if (!known.results.has(testCase))
    known.results.set(testCase, (await known.player.play(testCase)).value);
  return known.results.get(testCase);
}
