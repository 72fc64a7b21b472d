import { transform } from 'sucrase';
import watertightSource from '../../../picker/watertight.ts?raw';
import { Sandbox, type Outcome, type Provisions } from '../../sandbox/Sandbox.ts';
import { asLocalCode } from '../../sourceText.ts';
import type { Fault } from '../../verdict.ts';
import { adviseOn } from './advice.ts';
import { LENT } from './arguments.ts';
import { HELPER_SOURCE, HELPERS } from './helperSource.ts';
import insideSource from './inside.js?raw';
import unpackSource from './unpack.js?raw';

const SHARED_SOURCE =
  transform(HELPER_SOURCE + asLocalCode(watertightSource), {
    transforms: ['typescript'],
    disableESTransforms: true,
  }).code +
  asLocalCode(unpackSource) +
  asLocalCode(insideSource);

/** With `parameters`, the helpers check their arguments against those. */
export function provisionsWith(parameters: object | null): Provisions {
  const source = `${SHARED_SOURCE}
    return start({
      helpers: { ${HELPERS.map(({ name }) => name).join()} },
      lent: { ${Object.keys(LENT).join()} },
      parameters: ${JSON.stringify(parameters)},
    });`;
  return { source, adviseOn };
}

const PROVISIONS = provisionsWith(null);

/** A fresh sandbox that holds the function which this module exports. */
export async function loadFunction(
  compiled: string | Fault,
  name: string,
  engine: WebAssembly.Module,
  provisions: Provisions = PROVISIONS,
): Promise<{ sandbox: Sandbox; loaded: Outcome }> {
  const sandbox = await Sandbox.open(engine, provisions);
  if (typeof compiled !== 'string') return { sandbox, loaded: { fault: compiled, logs: [] } };
  const loaded = sandbox.load(compiled, name);
  if (loaded.fault || loaded.value === true) return { sandbox, loaded };
  const message = `Nothing named \`${name}\` is exported. Start it with \`export function ${name}\`.`;
  return { sandbox, loaded: { ...loaded, fault: { kind: 'missing-export', message, line: null } } };
}
