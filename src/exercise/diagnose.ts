import type { Case, Exercise } from './exercise.ts';
import { describeMisuse, type Misuse } from './misuse.ts';
import { showValue } from './showValue.ts';
import { withoutCommentsOrStrings } from './sourceText.ts';
import { verdictOfFault, type Fault, type Verdict } from './verdict.ts';

export interface Trial {
  readonly situation: Case;
  readonly args: unknown[];
  readonly expected: unknown;
  readonly got: unknown;
  readonly isRight: boolean;
  readonly misuse?: Misuse;
  readonly logs: readonly string[];
}

type Diagnosis = Pick<Verdict, 'kind' | 'heading' | 'message' | 'mistake'>;

export function isSame({ answer }: Exercise, got: unknown, expected: unknown): boolean {
  return answer.fits(got) && answer.same(got, expected);
}

export function diagnose(exercise: Exercise, trials: readonly Trial[], simplest: Trial): Diagnosis {
  // A wrong diagnosis is worse than none. So name a mistake only if it explains every case, and no
  // other mistake does.
  const [mistake, rival] = exercise.mistakes.filter(
    (known) =>
      known.recognise?.(trials) ??
      known.versions.some((wrong) =>
        trials.every(({ args, got }) => isSame(exercise, got, wrong(...args))),
      ),
  );
  if (mistake && !rival)
    return { kind: 'mistake', heading: mistake.name, message: mistake.why, mistake: mistake.id };
  return { ...describeFailure(exercise, trials, simplest), mistake: null };
}

/** An error's own words stay, after the name of the mistake that is known to cause it. */
export function diagnoseFault(
  exercise: Exercise,
  code: string,
  args: unknown[],
  fault: Fault,
): Verdict {
  const verdict = verdictOfFault(fault);
  const mistake =
    fault.kind === 'thrown' &&
    exercise.mistakes.find((known) =>
      known.explainsError?.(withoutCommentsOrStrings(code), args, fault.message),
    );
  if (!mistake) return verdict;
  const message = `${mistake.why} So the code threw an error. ${verdict.message}`;
  return { ...verdict, kind: 'mistake', heading: mistake.name, message, mistake: mistake.id };
}

function describeFailure(
  exercise: Exercise,
  trials: readonly Trial[],
  { got, misuse }: Trial,
): Omit<Diagnosis, 'mistake'> {
  const { form, remark = '', fields = [] } = exercise.answer;
  if (got === undefined) {
    const message = `Your function ended without a \`return\`, or returned \`undefined\`. It should return \`${form}\`.`;
    return { kind: 'missing-return', heading: 'Nothing was returned', message };
  }
  // In a result of the right shape, an extra field is never the cause.
  const hasShape = exercise.answer.fits(got);
  const numbers = numbersIn(got, (key) => !hasShape || fields.includes(key) || /^\d/.test(key));
  if (numbers.some(Number.isNaN)) {
    const causes =
      'NaN comes from 0 ÷ 0, or from a sum with something that is not a number. Look for a misspelt ' +
      'field, or `+` and `*` used on whole vectors.';
    return {
      kind: 'not-finite',
      heading: 'The result holds NaN',
      message: misuse ? describeMisuse(misuse) : causes,
    };
  }
  if (!hasShape) {
    const places = /[{[]/.test(form) ? ', with a number in each place' : '';
    const message = `It should be \`${form}\`${places}. Yours is \`${showValue(got)}\`.`;
    return { kind: 'wrong-shape', heading: 'The result has the wrong shape', message };
  }
  if (!numbers.every(Number.isFinite)) {
    return {
      kind: 'not-finite',
      heading: 'The result holds Infinity',
      message: 'Look for a division by 0, or a starting value that was never replaced.',
    };
  }
  const right = trials.filter(({ isRight }) => isRight).length;
  const sentences = [
    misuse ? describeMisuse(misuse) : describeConstant(trials),
    `It is right in ${String(right)} of ${String(trials.length)} cases. This is the simplest one that fails.`,
    remark,
  ];
  return { kind: 'wrong', heading: 'Not right yet', message: sentences.join(' ').trim() };
}

/** Many slips end in one answer for every input, so none of them can be named. */
function describeConstant(trials: readonly Trial[]): string {
  const [only, other] = new Set(trials.map(({ got }) => showValue(got)));
  if (only === undefined || other !== undefined) return '';
  return `It returns \`${only}\` whatever it is given. To see where the input gets lost, print your values with \`console.log\`.`;
}

function numbersIn(value: unknown, counts: (key: string) => boolean): number[] {
  if (typeof value === 'number') return [value];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, field]) =>
    counts(key) ? numbersIn(field, counts) : [],
  );
}
