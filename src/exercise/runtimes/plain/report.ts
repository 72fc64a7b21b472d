// What to tell a student whose function fails.
import { showRows, showValue } from '../../showValue.ts';
import type { Case } from '../../situation.ts';
import { withoutCommentsOrStrings } from '../../sourceText.ts';
import { UNNAMED, verdictOfFault, type FailingCase, type Verdict } from '../../verdict.ts';
import type { Findings, Trial } from '../runtime.ts';
import { argumentsOf } from './arguments.ts';
import type { PlainExercise, PlainRules } from './rules.ts';

type Diagnosis = Pick<Verdict, 'kind' | 'heading' | 'message'>;

export function report(
  exercise: PlainExercise,
  { code, trials, failing }: Findings<PlainRules>,
): Omit<Verdict, 'logs'> {
  const failingCase = describeCase(exercise, failing);
  const { fault } = failing;
  if (fault) {
    // An error's own words stay, after the name of the mistake that is known to cause it.
    const verdict = { ...verdictOfFault(fault), failingCase: { ...failingCase, got: null } };
    const [bare, args] = [withoutCommentsOrStrings(code), argumentsOf(exercise, failing.situation)];
    const cause =
      fault.kind === 'thrown' &&
      exercise.mistakes.find((known) => known.explainsError?.(bare, args, fault.message));
    if (!cause) return verdict;
    const message = `${cause.why} So the code threw an error. ${verdict.message}`;
    return {
      ...verdict,
      kind: 'mistake',
      heading: cause.name,
      message,
      mistake: cause.id,
      mistakes: [cause.id],
    };
  }

  return { ...describeFailure(exercise, trials, failing), ...UNNAMED, line: null, failingCase };
}

function describeCase(
  exercise: PlainExercise,
  { expected, got, situation }: Trial<Case>,
): FailingCase {
  const { parameters, matrices = [] } = exercise;
  const args = argumentsOf(exercise, situation);
  const rowsOf = (name: string): string[][] => showRows(args[parameters.indexOf(name)] as number[]);
  return {
    inputs: parameters.map((name, i) => [name, showValue(args[i])]),
    matrices: Object.fromEntries(matrices.map((name) => [name, rowsOf(name)])),
    expected: showValue(expected),
    got: showValue(got),
    result: got,
    situation,
  };
}

function describeFailure(
  exercise: PlainExercise,
  trials: readonly Trial[],
  { got }: Trial,
): Diagnosis {
  const { form, remark = exercise.remark ?? '', fields = [] } = exercise.answer;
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
      message: causes,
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
    describeConstant(trials),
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
