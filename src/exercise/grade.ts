import { isSame } from './answers.ts';
import { nameMistakes, withNames } from './diagnosis/mistakes.ts';
import type { Exercise } from './exercise.ts';
import { resultOf } from './ourResults.ts';
import { Random } from './random.ts';
import type { Player, Trial } from './runtimes/runtime.ts';
import { runtimeOf } from './runtimes/runtimeOf.ts';
import { verdictOfFault, verdictOfPass, type Verdict } from './verdict.ts';

/**
 * Half of the random cases follow from the seed, so a failing one stays while the student works on it.
 * The other half follow from the code as well, so no table of answers ever catches up with them.
 */
export function randomCases(exercise: Exercise, code: string, seed: string): object[] {
  return [seed, `${seed}\n${code}`].flatMap((text) => {
    const random = new Random(exercise.id + text);
    return Array.from({ length: runtimeOf(exercise).casesPerSeed }, () =>
      exercise.randomCase(random),
    );
  });
}

/** `player` must be fresh, and hold `code`. */
export async function grade(
  exercise: Exercise,
  code: string,
  seed: string,
  player: Player,
): Promise<Verdict> {
  const cases = [...exercise.cases, ...randomCases(exercise, code, seed)];
  return (await tryCases(exercise, code, cases, player)).verdict;
}

/** A fault ends the run, and leaves no trials. */
export async function tryCases(
  exercise: Exercise,
  code: string,
  cases: readonly object[],
  player: Player,
): Promise<{ verdict: Verdict; trials: readonly Trial[] }> {
  const { loaded } = player;
  if (loaded.fault)
    return { verdict: { ...verdictOfFault(loaded.fault), logs: loaded.logs }, trials: [] };

  // Play the cases.
  const trials: Trial[] = [];
  for (const situation of cases) {
    const { value: got, ...outcome } = await player.play(situation);
    const expected = await resultOf(exercise, exercise.solution, situation);
    trials.push({ ...outcome, situation, expected, got, isRight: isSame(exercise, got, expected) });
    if (outcome.fault) break;
  }

  // Have the runtime put the result into words.
  const runtime = runtimeOf(exercise);
  const failing = trials.find(({ fault }) => fault) ?? trials.find(({ isRight }) => !isRight);
  const named = failing && !failing.fault ? await nameMistakes(exercise, trials, failing) : [];
  const verdict = failing
    ? withNames(runtime.report(exercise, { code, trials, failing }), named)
    : verdictOfPass(runtime.praise(trials.length));
  const logs = [...loaded.logs, ...((failing ?? trials[0])?.logs ?? [])];
  return { verdict: { ...verdict, logs }, trials: failing?.fault ? [] : trials };
}
