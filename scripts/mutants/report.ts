import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PLAIN_EXERCISES } from '../../src/exercise/manifest.ts';
import { Jobs } from '../../src/exercise/worker/Jobs.ts';
import { audit, type Audit } from './audit.ts';

const ADVICE = `Add a case that fails each such mutant. If one is as right as the solution, say why in
equivalent.json beside the solution: { "its key": "the reason" }.`;

/** Audits these exercises, or all if none is named. Returns the exit code. */
export async function report(ids: readonly string[]): Promise<number> {
  const unknown = ids.find((name) => !PLAIN_EXERCISES.some(({ id }) => id === name));
  if (unknown !== undefined) {
    console.error(
      `No exercise named "${unknown}" asks for a function. \`npx picklab exercises\` lists them.`,
    );
    return 2;
  }

  const wasm = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
  const jobs = new Jobs(await WebAssembly.compile(readFileSync(wasm)));
  const audits: Audit[] = [];
  for (const exercise of PLAIN_EXERCISES.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
    const result = await audit(exercise, jobs);
    audits.push(result);
    console.log([`${exercise.id}: ${countsOf([result])}`, ...result.problems].join('\n  '));
  }

  console.log(`\nIn all: ${countsOf(audits)}`);
  if (audits.every(({ problems }) => problems.length === 0)) return 0;
  console.error(ADVICE);
  return 1;
}

function countsOf(audits: readonly Audit[]): string {
  return (['mutants', 'killed', 'equivalent'] as const)
    .map((name) => `${String(audits.reduce((sum, result) => sum + result[name], 0))} ${name}`)
    .join(', ');
}
