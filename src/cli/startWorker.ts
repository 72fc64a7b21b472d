import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { StartWorker } from '../exercise/worker/SandboxClient.ts';

export const startWorker: StartWorker = (onReply) => {
  const worker = new Worker(join(dirname(fileURLToPath(import.meta.url)), 'sandboxWorker.js'));
  worker.on('message', onReply);
  worker.on('error', ({ message }: Error) => {
    onReply({ error: message });
  });
  return {
    send: (request) => {
      worker.postMessage(request);
    },
    end: () => void worker.terminate(),
  };
};
