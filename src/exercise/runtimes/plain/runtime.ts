// Calls a pure function on each case's arguments, and observes what it returns.
import { compile } from '../../sandbox/compile.ts';
import { LIMITS } from '../../sandbox/limits.ts';
import type { Runtime } from '../runtime.ts';
import { argumentsOf, packedArguments } from './arguments.ts';
import { compose } from './compose.ts';
import { loadFunction } from './loadFunction.ts';
import { report } from './report.ts';
import type { PlainRules } from './rules.ts';

export const plain: Runtime<PlainRules> = {
  casesPerSeed: 20,
  hardMs: LIMITS.hardMs,
  async load(exercise, code, engine) {
    const { sandbox, loaded } = await loadFunction(compile(code), exercise.functionName, engine);
    const fields = exercise.answer.fields?.join() ?? '';
    return {
      loaded,
      play: (testCase) => sandbox.call(packedArguments(exercise, testCase), fields),
      renewAllowance: () => {
        sandbox.renewAllowance();
      },
    };
  },
  trust: (exercise, version) =>
    Promise.resolve({
      loaded: { logs: [] },
      play: (testCase) => ({ value: version(...argumentsOf(exercise, testCase)), logs: [] }),
    }),
  compose,
  praise: (caseCount) => `Your function gives the right answer in all ${String(caseCount)} cases.`,
  report,
};
