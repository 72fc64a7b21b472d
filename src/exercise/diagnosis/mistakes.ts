import { isSame } from '../answers.ts';
import type { Exercise, Mistake } from '../exercise.ts';
import type { Trial } from '../runtimes/runtime.ts';
import { runtimeOf } from '../runtimes/runtimeOf.ts';

/**
 * A wrong diagnosis is worse than none. So a mistake is named only if it explains every case, and no
 * other mistake does.
 */
export function nameMistake(exercise: Exercise, trials: readonly Trial[]): Mistake | undefined {
  const explainsAll = (version: unknown): boolean => {
    const wrong = runtimeOf(exercise).trust(exercise, version);
    return trials.every(({ situation, got }) => isSame(exercise, got, wrong.play(situation).value));
  };
  const [mistake, rival] = exercise.mistakes.filter(
    (known) => known.recognise?.(trials) ?? known.versions.some(explainsAll),
  );
  return rival ? undefined : mistake;
}
