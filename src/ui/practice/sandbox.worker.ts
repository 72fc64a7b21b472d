import wasmUrl from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import { serveJobs, type JobRequest } from '../../exercise/worker/serveJobs.ts';

void serveJobs(
  // Not `compileStreaming`: some hosts send WebAssembly with the wrong type.
  async () => (await fetch(wasmUrl)).arrayBuffer(),
  (onRequest) => {
    addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
      onRequest(data);
    });
  },
  (reply) => {
    postMessage(reply);
  },
);
