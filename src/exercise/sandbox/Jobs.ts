// What the sandbox's worker can be asked to do, in a browser or in Node.
import type { Probe, SecondTrace } from '../../figure/model/secondTrace.ts';
import type { Trace } from '../../picker/trace.ts';
import { isSame } from '../diagnose.ts';
import { argumentsOf, type Case, type Exercise } from '../exercise.ts';
import { grade } from '../grade.ts';
import { exerciseById } from '../manifest.ts';
import { assembleForDownload, assembleForSandbox, type OwnStages } from '../ownPicker/assemble.ts';
import type { Click, OwnTrace, PlainMesh } from '../ownPicker/chain.ts';
import { regrade } from '../regrade.ts';
import { showValue } from '../showValue.ts';
import { stagesOf } from '../situation.ts';
import type { Fault, Regrade, Verdict } from '../verdict.ts';
import { Sandbox } from './Sandbox.ts';

export interface Preview {
  readonly got: string;
  readonly expected: string;
  readonly isRight: boolean;
  readonly trace: SecondTrace | null;
}

interface Live {
  readonly code: string;
  readonly sandbox: Sandbox;
  /** The last probes, and the situation that they were run in, without its pointer. */
  probed?: { readonly key: string; readonly probes: Probe[] };
}

export class Jobs {
  private readonly wasmModule: WebAssembly.Module;
  /** Follows the pointer, so it is kept from one job to the next. */
  private live: Live | null = null;
  private ownPicker: Sandbox | null = null;

  constructor(wasmModule: WebAssembly.Module) {
    this.wasmModule = wasmModule;
  }

  async grade(exerciseId: string, code: string, seed: string): Promise<Verdict> {
    return grade(exerciseById(exerciseId), code, seed, await Sandbox.open(this.wasmModule));
  }

  async regrade(exerciseId: string, code: string, seed: string, salt: string): Promise<Regrade> {
    return regrade(
      exerciseById(exerciseId),
      code,
      { seed, salt },
      await Sandbox.open(this.wasmModule),
    );
  }

  /** Runs the code on what the figure shows now. */
  async preview(
    exerciseId: string,
    code: string,
    situation: Case,
    trace: Trace,
  ): Promise<Preview | Fault> {
    const exercise = exerciseById(exerciseId);
    if (this.live?.code !== exerciseId + code) {
      const sandbox = await Sandbox.open(this.wasmModule);
      const { fault } = sandbox.load(code, exercise.functionName);
      if (fault) return fault;
      this.live = { code: exerciseId + code, sandbox };
    }

    const args = argumentsOf(exercise, situation);
    this.live.sandbox.renewAllowance();
    const { value, fault } = this.live.sandbox.call(args, exercise.answer.fields);
    const probes = fault ?? runProbes(exercise, situation, this.live);
    if (!Array.isArray(probes)) {
      this.live = null;
      return probes;
    }
    const expected = exercise.solution(...args);
    const shown = exercise.answer.fits(value) ? exercise.show(value, situation, trace) : null;
    return {
      got: showValue(value),
      expected: showValue(expected),
      isRight: isSame(exercise, value, expected),
      trace: probes.length > 0 ? { ...shown, probes } : shown,
    };
  }

  /** Loads the meshes once, for all later picks. */
  async loadOwnPicker(stages: OwnStages, meshes: readonly PlainMesh[]): Promise<Fault | null> {
    this.ownPicker = null;
    const compiled = assembleForSandbox(stages);
    if (typeof compiled !== 'string') return compiled;
    const sandbox = await Sandbox.open(this.wasmModule);
    const fault = sandbox.loadCompiled(compiled, 'run').fault ?? sandbox.call([{ meshes }]).fault;
    if (!fault) this.ownPicker = sandbox;
    return fault ?? null;
  }

  /** After a fault, load the picker again. */
  pickWithOwn(click: Click): OwnTrace | Fault {
    if (!this.ownPicker) throw new Error('The picker is not loaded.');
    this.ownPicker.renewAllowance();
    const { value, fault } = this.ownPicker.call([{ click }]);
    if (fault) this.ownPicker = null;
    return fault ?? (value as OwnTrace);
  }

  ownPickerFile(stages: OwnStages): string {
    return assembleForDownload(stages);
  }
}

/** Probes do not depend on the pointer, so moving it does not run them again. */
function runProbes(exercise: Exercise, situation: Case, live: Live): Probe[] | Fault {
  if (!exercise.probes) return [];
  const key = JSON.stringify({ ...situation, pixel: null });
  if (live.probed?.key === key) return live.probed.probes;

  const probes: Probe[] = [];
  for (const pixel of exercise.probes(situation.size)) {
    const there = { ...situation, pixel };
    const { value, fault } = live.sandbox.call(
      argumentsOf(exercise, there),
      exercise.answer.fields,
    );
    if (fault) return fault;
    const trace = exercise.answer.fits(value) ? exercise.show(value, there, stagesOf(there)) : null;
    probes.push({ pixel, trace });
  }
  live.probed = { key, probes };
  return probes;
}

export interface JobRequest {
  readonly name: keyof Jobs;
  readonly args: unknown[];
}

export type JobReply = { readonly result: unknown } | { readonly error: string };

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
    await Sandbox.open(wasmModule);
    const jobs = new Jobs(wasmModule);
    listen(
      ({ name, args }) =>
        void answer(() => (jobs[name] as (...args: unknown[]) => unknown).apply(jobs, args)),
    );
  });
}
