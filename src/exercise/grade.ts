import { isSame } from './answers.ts';
import { nameMistake } from './diagnosis/mistakes.ts';
import type { Exercise } from './exercise.ts';
import { Random } from './random.ts';
import type { Player, Trial } from './runtimes/runtime.ts';
import { runtimeOf } from './runtimes/runtimeOf.ts';
import { verdictOfFault, verdictOfPass, type Verdict } from './verdict.ts';

const CASES_PER_SEED = 20;

/**
 * Half of the random cases follow from the seed, so a failing one stays while the student works on it.
 * The other half follow from the code as well, so no table of answers ever catches up with them.
 */
export function randomCases(exercise: Exercise, code: string, seed: string): object[] {
  return [seed, `${seed}\n${code}`].flatMap((text) => {
    const random = new Random(exercise.id + text);
    return Array.from({ length: CASES_PER_SEED }, () => exercise.randomCase(random));
  });
}

/** The fixed cases are the same for a whole class, so each is worked out once. */
const EXPECTED = new WeakMap<Exercise, WeakMap<object, unknown>>();

function expectedIn(exercise: Exercise, testCase: object): unknown {
  const known = EXPECTED.get(exercise) ?? new WeakMap<object, unknown>();
  if (!known.has(testCase)) {
    const { value } = runtimeOf(exercise).trust(exercise, exercise.solution).play(testCase);
    EXPECTED.set(exercise, known.set(testCase, value));
  }
  return known.get(testCase);
}

/** `player` must be fresh, and hold `code`. */
export function grade(exercise: Exercise, code: string, seed: string, player: Player): Verdict {
  const cases = [...exercise.cases, ...randomCases(exercise, code, seed)];
  return tryCases(exercise, code, cases, player).verdict;
}

/** A fault ends the run, and leaves no trials. */
export function tryCases(
  exercise: Exercise,
  code: string,
  cases: readonly object[],
  player: Player,
): { verdict: Verdict; trials: readonly Trial[] } {
  const { loaded } = player;
  if (loaded.fault)
    return { verdict: { ...verdictOfFault(loaded.fault), logs: loaded.logs }, trials: [] };

  // Play the cases.
  const trials: Trial[] = [];
  for (const situation of cases) {
    const { value: got, ...outcome } = player.play(situation);
    const expected = expectedIn(exercise, situation);
    trials.push({ ...outcome, situation, expected, got, isRight: isSame(exercise, got, expected) });
    if (outcome.fault) break;
  }

  // Have the runtime put the result into words.
  const runtime = runtimeOf(exercise);
  const failing = trials.find(({ fault }) => fault) ?? trials.find(({ isRight }) => !isRight);
  const mistake = failing && !failing.fault ? nameMistake(exercise, trials) : undefined;
  const verdict = failing
    ? runtime.report(exercise, { code, trials, failing, mistake })
    : verdictOfPass(runtime.praise(trials.length));
  const logs = [...loaded.logs, ...((failing ?? trials[0])?.logs ?? [])];
  return { verdict: { ...verdict, logs }, trials: failing?.fault ? [] : trials };
}
