// Calls a pure function on each case's arguments, and observes what it returns.
import { transform } from 'sucrase';
import watertightSource from '../../../picker/watertight.ts?raw';
import { compile } from '../../sandbox/compile.ts';
import { LIMITS } from '../../sandbox/limits.ts';
import { Sandbox, type Outcome, type Provisions } from '../../sandbox/Sandbox.ts';
import { asLocalCode } from '../../sourceText.ts';
import type { Fault } from '../../verdict.ts';
import type { Runtime } from '../runtime.ts';
import { adviseOn } from './advice.ts';
import { argumentsOf, LENT, packedArguments } from './arguments.ts';
import { HELPER_SOURCE, HELPERS } from './helperSource.ts';
import insideSource from './inside.js?raw';
import { PARAMETERS } from './misuse.ts';
import { report } from './report.ts';
import type { PlainRules } from './rules.ts';
import unpackSource from './unpack.js?raw';

const PROVISIONS: Provisions = {
  source: `${transform(HELPER_SOURCE + asLocalCode(watertightSource), { transforms: ['typescript'], disableESTransforms: true }).code}
    ${asLocalCode(unpackSource)}${asLocalCode(insideSource)}
    return start({
      helpers: { ${HELPERS.map(({ name }) => name).join()} },
      lent: { ${Object.keys(LENT).join()} },
      parameters: ${JSON.stringify(PARAMETERS)},
    });`,
  adviseOn,
};

/** A fresh sandbox that holds the function which this module exports. */
export async function loadFunction(
  compiled: string | Fault,
  name: string,
  engine: WebAssembly.Module,
): Promise<{ sandbox: Sandbox; loaded: Outcome }> {
  const sandbox = await Sandbox.open(engine, PROVISIONS);
  if (typeof compiled !== 'string') return { sandbox, loaded: { fault: compiled, logs: [] } };
  const loaded = sandbox.load(compiled, name);
  if (loaded.fault || loaded.value === true) return { sandbox, loaded };
  const message = `Nothing named \`${name}\` is exported. Start it with \`export function ${name}\`.`;
  return { sandbox, loaded: { ...loaded, fault: { kind: 'missing-export', message, line: null } } };
}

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
  praise: (caseCount) => `Your function gives the right answer in all ${String(caseCount)} cases.`,
  report,
};
