import type { JobReply } from '../../exercise/worker/serveJobs.ts';
import { SandboxClient, type StartWorker } from '../../exercise/worker/SandboxClient.ts';

export const startWorker: StartWorker = (onReply) => {
  const worker = new Worker(new URL('./sandbox.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<JobReply>) => {
    onReply(data);
  });
  worker.addEventListener('error', () => {
    onReply({ error: 'Its code did not load.' });
  });
  return {
    send: (request) => {
      worker.postMessage(request);
    },
    end: () => {
      worker.terminate();
    },
  };
};

/** The page's one sandbox. Its code is fetched on first use. */
export const sandbox = new SandboxClient(startWorker);

export function sandboxTrouble(error: unknown): string {
  return `The sandbox could not run. ${(error as Error).message} Check your connection, and try again.`;
}
