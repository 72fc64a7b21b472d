import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Jobs } from '../../src/exercise/worker/Jobs.ts';

const wasmFile = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');

export const engine = await WebAssembly.compile(readFileSync(wasmFile));

/** The worker's jobs, run in this thread. */
export const jobs = new Jobs(engine);

/** The verdict with its explanation, as a page shows it. */
export async function tutored(id, code) {
  return jobs.explain(id, code, await jobs.grade(id, code, 'seed'));
}
