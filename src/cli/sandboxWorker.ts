import { readFile } from 'node:fs/promises';
import { parentPort } from 'node:worker_threads';
import wasmPath from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import { serveJobs } from '../exercise/worker/serveJobs.ts';

await serveJobs(
  () => readFile(new URL(`.${wasmPath}`, import.meta.url)),
  (onRequest) => parentPort?.on('message', onRequest),
  (reply) => parentPort?.postMessage(reply),
);
