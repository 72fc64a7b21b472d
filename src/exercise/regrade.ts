import { isSame } from './answers.ts';
import type { Exercise } from './exercise.ts';
import { randomCases, tryCases } from './grade.ts';
import type { Player, Trial } from './runtimes/runtime.ts';
import type { Regrade, Verdict } from './verdict.ts';

/** Runs handed-in code on the student's own cases, then on more that follow from the grader's salt. */
export async function regrade(
  exercise: Exercise,
  code: string,
  { seed, salt }: { seed: string; salt: string },
  player: Player,
): Promise<{ verdict: Verdict } & Partial<Regrade>> {
  const cases = [...exercise.cases, ...randomCases(exercise, code, seed)];
  const own = await tryCases(exercise, code, cases, player);
  if (own.verdict.kind !== 'passed')
    return { verdict: own.verdict, ...sharesOf(exercise, own.trials) };

  player.renewAllowance?.();
  const further = await tryCases(exercise, code, randomCases(exercise, code, salt), player);
  if (further.verdict.kind !== 'passed') return { verdict: further.verdict, outcome: 'own-only' };
  return {
    verdict: further.verdict,
    share: 1,
    text: `Right in all ${String(own.trials.length + further.trials.length)} cases.`,
  };
}

function sharesOf(
  exercise: Exercise,
  trials: readonly Trial[],
): Pick<Regrade, 'share' | 'constantShare'> {
  const shareOf = (isRight: (trial: Trial) => boolean): number =>
    trials.filter(isRight).length / Math.max(1, trials.length);
  const constants = trials.map(({ expected: constant }) =>
    shareOf(({ expected }) => isSame(exercise, constant, expected)),
  );
  return { share: shareOf(({ isRight }) => isRight), constantShare: Math.max(0, ...constants) };
}
