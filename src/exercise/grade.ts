import { diagnose, diagnoseFault, isSame, type Trial } from './diagnose.ts';
import { argumentsOf, type Case, type Exercise } from './exercise.ts';
import { droppedResultIn } from './misuse.ts';
import { Random } from './random.ts';
import type { Sandbox } from './sandbox/Sandbox.ts';
import { showRows, showValue } from './showValue.ts';
import { verdictOfFault, type FailingCase, type Verdict } from './verdict.ts';

const CASES_PER_SEED = 20;

/**
 * Half of the random cases follow from the seed, so a failing one stays while the student works on it.
 * The other half follow from the code as well, so no table of answers ever catches up with them.
 */
export function randomCases(exercise: Exercise, code: string, seed: string): Case[] {
  return [seed, `${seed}\n${code}`].flatMap((text) => {
    const random = new Random(exercise.id + text);
    return Array.from({ length: CASES_PER_SEED }, () => exercise.randomCase(random));
  });
}

type WorkedCase = Pick<Trial, 'args' | 'expected'>;

/** The fixed cases are the same for a whole class, so each is worked out once. */
const FIXED_CASES = new WeakMap<Exercise, Map<Case, WorkedCase>>();

function workedOut(exercise: Exercise, situation: Case): WorkedCase {
  const work = (testCase: Case): WorkedCase => {
    const args = argumentsOf(exercise, testCase);
    return { args, expected: exercise.solution(...args) };
  };
  const fixed = FIXED_CASES.get(exercise) ?? new Map(exercise.cases.map((it) => [it, work(it)]));
  FIXED_CASES.set(exercise, fixed);
  return fixed.get(situation) ?? work(situation);
}

/** `sandbox` must be fresh. The expected answers never enter it. */
export function grade(exercise: Exercise, code: string, seed: string, sandbox: Sandbox): Verdict {
  const loaded = sandbox.load(code, exercise.functionName);
  if (loaded.fault) return { ...verdictOfFault(loaded.fault), logs: loaded.logs };
  const cases = [...exercise.cases, ...randomCases(exercise, code, seed)];
  return tryCases(exercise, code, cases, sandbox, loaded.logs).verdict;
}

/** `sandbox` must have the code loaded. A fault ends the run, and leaves no trials. */
export function tryCases(
  exercise: Exercise,
  code: string,
  cases: readonly Case[],
  sandbox: Sandbox,
  earlierLogs: readonly string[] = [],
): { verdict: Verdict; trials: readonly Trial[] } {
  const trials: Trial[] = [];
  for (const situation of cases) {
    const { args, expected } = workedOut(exercise, situation);
    const { value: got, fault, misuse, logs } = sandbox.call(args, exercise.answer.fields);
    const trial = {
      situation,
      args,
      expected,
      got,
      isRight: isSame(exercise, got, expected),
      misuse,
      logs: [...earlierLogs, ...logs],
    };
    if (fault) {
      const failingCase = { ...describe(exercise, trial), got: null };
      const verdict = diagnoseFault(exercise, code, args, fault);
      return { verdict: { ...verdict, logs: trial.logs, failingCase }, trials: [] };
    }
    trials.push(trial);
  }
  return { verdict: verdictOf(exercise, code, trials), trials };
}

function verdictOf(exercise: Exercise, code: string, trials: readonly Trial[]): Verdict {
  const simplest = trials.find(({ isRight }) => !isRight);
  if (!simplest) {
    const message = `Your function gives the right answer in all ${String(trials.length)} cases.`;
    const logs = trials[0]?.logs ?? [];
    return {
      kind: 'passed',
      heading: 'Passed',
      message,
      mistake: null,
      line: null,
      failingCase: null,
      logs,
    };
  }
  const diagnosis = diagnose(exercise, trials, simplest);
  return {
    ...diagnosis,
    message: diagnosis.message + droppedResultIn(code),
    line: null,
    failingCase: describe(exercise, simplest),
    logs: simplest.logs,
  };
}

function describe(
  { parameters, starterCode }: Exercise,
  { args, expected, got, situation }: Trial,
): FailingCase {
  const matrices = parameters.flatMap((name, i): [string, string[][]][] =>
    starterCode.includes(` ${name}: Mat4`) ? [[name, showRows(args[i] as number[])]] : [],
  );
  return {
    inputs: parameters.map((name, i) => [name, showValue(args[i])]),
    matrices: Object.fromEntries(matrices),
    expected: showValue(expected),
    got: showValue(got),
    situation,
  };
}
