// Runs two known mistakes together, and sees whether they give the student's result in every case.
import { isSame } from '../answers.ts';
import type { Exercise } from '../exercise.ts';
import type { Trial } from '../runtimes/runtime.ts';
import { runtimeOf } from '../runtimes/runtimeOf.ts';
import { suspectsAmong, wrongFirst, type Suspect, type Way } from './evidence.ts';

/** Those of the pairs that fit. */
export async function fittingTogether(
  pairs: readonly (readonly [Way, Way])[],
  exercise: Exercise,
  trials: readonly Trial[],
): Promise<Suspect[][]> {
  const [runtime, order] = [runtimeOf(exercise), wrongFirst(trials)];
  async function fits(outer: Way, inner: Way): Promise<boolean> {
    const both = runtime.compose?.(outer.version, inner.version);
    if (both === undefined) return false;
    const player = await runtime.trust(exercise, both);
    try {
      for (const [, { got, situation }] of order)
        if (!isSame(exercise, got, (await player.play(situation)).value)) return false;
      return true;
    } catch {
      // One version was not written for what the other gives it.
      return false;
    }
  }

  const fitting: Suspect[][] = [];
  for (const [first, second] of pairs) {
    if (!((await fits(first, second)) || (await fits(second, first)))) continue;
    // A version that explains everything alone leaves nothing for a partner to show.
    const pair = await suspectsAmong([first, second], exercise, trials);
    if (pair.every(({ explains }) => explains.includes(false))) fitting.push(pair);
  }
  return fitting;
}
