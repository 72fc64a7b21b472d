import { loadFunction } from '../runtimes/plain/loadFunction.ts';
import { Jobs } from './Jobs.ts';

export interface JobRequest {
  readonly name: keyof Jobs;
  readonly args: unknown[];
}

export type JobReply =
  | { readonly result: unknown }
  | { readonly allowMs: number }
  | { readonly error: string };

/** The worker's side of `SandboxClient`. It first says that it is ready, or why it is not. */
export async function serveJobs(
  loadWasm: () => Promise<BufferSource>,
  listen: (onRequest: (request: JobRequest) => void) => void,
  reply: (reply: JobReply) => void,
): Promise<void> {
  const answer = async (work: () => unknown): Promise<void> => {
    try {
      reply({ result: await work() });
    } catch (error) {
      reply({ error: (error as Error).message });
    }
  };
  await answer(async () => {
    const wasmModule = await WebAssembly.compile(await loadWasm());
    // The engine's own code loads on first use. That must not count against a student's time.
    await loadFunction('', 'nothing', wasmModule);
    const jobs = new Jobs(wasmModule, (allowMs) => {
      reply({ allowMs });
    });
    listen(
      ({ name, args }) =>
        void answer(() => (jobs[name] as (...args: unknown[]) => unknown)(...args)),
    );
  });
}
