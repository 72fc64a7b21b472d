import { verdictOfFault, type Fault, type Verdict } from '../verdict.ts';
import type { Jobs } from './Jobs.ts';
import type { JobReply, JobRequest } from './serveJobs.ts';
import { LIMITS, overLimit, tooLong } from '../sandbox/limits.ts';

/** A browser's worker or Node's, running `serveJobs`. A worker that fails sends an error. */
export interface JobWorker {
  send(request: JobRequest): void;
  end(): void;
}

export type StartWorker = (onReply: (reply: JobReply) => void) => JobWorker;

type Result<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

export function isFault(result: unknown): result is Fault {
  return (
    typeof result === 'object' && result !== null && 'kind' in result && !('heading' in result)
  );
}

/** Runs jobs one at a time in a worker, which it starts when needed and replaces if it hangs. */
export class SandboxClient {
  private readonly startWorker: StartWorker;
  private worker: JobWorker | null = null;
  private onReply: (reply: JobReply) => void = () => undefined;
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(startWorker: StartWorker) {
    this.startWorker = startWorker;
  }

  async grade(exerciseId: string, code: string, seed: string): Promise<Verdict> {
    const result = tooLong(code) ?? (await this.run('grade', exerciseId, code, seed));
    return isFault(result) ? verdictOfFault(result) : result;
  }

  /** Whatever goes wrong here, the verdict stands. */
  async explain(exerciseId: string, code: string, verdict: Verdict): Promise<Verdict> {
    if (verdict.kind === 'passed' || verdict.kind === 'too-long') return verdict;
    const result = await this.run('explain', exerciseId, code, verdict).catch(() => verdict);
    return isFault(result) ? verdict : result;
  }

  /** Rejects only if the sandbox itself cannot work. */
  run<Name extends keyof Jobs>(
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Result<Name> | Fault> {
    const result = this.inTurn(async () => {
      const worker = await this.readyWorker();
      const replied = this.nextReply();
      this.watch(LIMITS.hardMs);
      worker.send({ name, args });
      return replied.finally(() => {
        clearTimeout(this.watchdog);
      });
    });
    return result as Promise<Result<Name> | Fault>;
  }

  /** Starts the worker ahead of the first job. If that fails, the job will try again and say why. */
  warmUp(runtime = 'plain'): void {
    this.run('fetchRuntime', runtime).catch(() => undefined);
  }

  end(): void {
    this.worker?.end();
    this.worker = null;
  }

  private watch(ms: number): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => {
      this.end();
      this.onReply({ result: overLimit('time') });
    }, ms);
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {
      this.end();
    });
    return done;
  }

  private async readyWorker(): Promise<JobWorker> {
    if (this.worker) return this.worker;
    const ready = this.nextReply();
    const worker = this.startWorker((reply) => {
      if (worker === this.worker) this.onReply(reply);
    });
    this.worker = worker;
    await ready;
    return worker;
  }

  private nextReply(): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.onReply = (reply) => {
        if ('error' in reply) reject(new Error(reply.error));
        else if ('allowMs' in reply) this.watch(reply.allowMs);
        else resolve(reply.result);
      };
    });
  }
}
