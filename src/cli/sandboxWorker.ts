import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { parentPort } from 'node:worker_threads';
import { serveJobs } from '../exercise/worker/serveJobs.ts';

await serveJobs(
  () =>
    readFile(createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm')),
  (onRequest) => parentPort?.on('message', onRequest),
  (reply) => parentPort?.postMessage(reply),
);
