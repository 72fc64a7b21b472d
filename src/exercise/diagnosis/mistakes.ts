import { isSame } from '../answers.ts';
import type { Exercise, Mistake } from '../exercise.ts';
import { resultOf } from '../ourResults.ts';
import type { Trial } from '../runtimes/runtime.ts';
import { runtimeOf } from '../runtimes/runtimeOf.ts';

type Test<Item> = (item: Item) => Promise<boolean>;

async function every<Item>(items: readonly Item[], test: Test<Item>): Promise<boolean> {
  for (const item of items) if (!(await test(item))) return false;
  return true;
}

async function some<Item>(items: readonly Item[], test: Test<Item>): Promise<boolean> {
  return !(await every(items, async (item) => !(await test(item))));
}

/** A wrong diagnosis is worse than none. So a mistake is named only if no other fits as well. */
export async function nameMistake(
  exercise: Exercise,
  trials: readonly Trial[],
  failing: Trial,
): Promise<Mistake | undefined> {
  const gives = async (version: unknown, { situation }: Trial, value: unknown): Promise<boolean> =>
    isSame(exercise, value, await resultOf(exercise, version, situation));
  const fitting = async (fits: Test<unknown>): Promise<Mistake[]> => {
    const found: Mistake[] = [];
    for (const known of exercise.mistakes)
      if (known.recognise?.(trials) ?? (await some(known.versions, fits))) found.push(known);
    return found;
  };

  // Look for a mistake that explains every case.
  let candidates = await fitting(
    async (version) =>
      (await gives(version, failing, failing.got)) &&
      every(trials, (trial) => gives(version, trial, trial.got)),
  );

  // A program does several things, and its cases try them one at a time. So a mistake may explain the failing
  // case alone, if the student is wrong wherever it is. Doing nothing there is no evidence.
  const { idleVersion } = runtimeOf(exercise);
  if (
    candidates.length === 0 &&
    idleVersion !== undefined &&
    !(await gives(idleVersion, failing, failing.got))
  ) {
    const right = trials.filter(({ isRight }) => isRight);
    candidates = await fitting(
      async (version) =>
        (await gives(version, failing, failing.got)) &&
        every(right, (trial) => gives(version, trial, trial.got)),
    );
  }
  return candidates.length === 1 ? candidates[0] : undefined;
}
