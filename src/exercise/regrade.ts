import { isSame, type Trial } from './diagnose.ts';
import type { Exercise } from './exercise.ts';
import { randomCases, tryCases } from './grade.ts';
import type { Sandbox } from './sandbox/Sandbox.ts';
import { verdictAsText, verdictOfFault, type Verdict } from './verdict.ts';

export interface Regrade {
  /** `own-only` passed the student's own cases, and failed the further ones. */
  readonly outcome: 'right' | 'wrong' | 'own-only' | 'timed-out';
  /** The share of cases that it gets right, and the share that the best constant answer would. */
  readonly share: number;
  readonly constantShare: number;
  readonly mistake: string | null;
  readonly text: string;
}

/** Runs handed-in code on the student's own cases, then on more that follow from the grader's salt. */
export function regrade(
  exercise: Exercise,
  code: string,
  { seed, salt }: { seed: string; salt: string },
  sandbox: Sandbox,
): Regrade {
  const { fault } = sandbox.load(code, exercise.functionName);
  if (fault) return regradeOf(verdictOfFault(fault));

  const own = tryCases(
    exercise,
    code,
    [...exercise.cases, ...randomCases(exercise, code, seed)],
    sandbox,
  );
  if (own.verdict.kind !== 'passed')
    return { ...regradeOf(own.verdict), ...sharesOf(exercise, own.trials) };

  sandbox.renewAllowance();
  const further = tryCases(exercise, code, randomCases(exercise, code, salt), sandbox);
  const trials = [...own.trials, ...further.trials];
  if (further.verdict.kind !== 'passed')
    return { ...regradeOf(further.verdict), outcome: 'own-only' };
  return {
    ...regradeOf(further.verdict),
    share: 1,
    text: `Right in all ${String(trials.length)} cases.`,
  };
}

function regradeOf(verdict: Verdict): Regrade {
  const outcome =
    verdict.kind === 'passed' ? 'right' : verdict.kind === 'time' ? 'timed-out' : 'wrong';
  return {
    outcome,
    share: 0,
    constantShare: 0,
    mistake: verdict.mistake,
    text: verdictAsText(verdict),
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
