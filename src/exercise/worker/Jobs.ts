// What the sandbox's worker can be asked to do, in a browser or in Node.
import type { Trace } from '../../picker/trace.ts';
import type { Exercise } from '../exercise.ts';
import { grade } from '../grade.ts';
import { exerciseById } from '../manifest.ts';
import {
  assembleAsJavaScript,
  assembleForDownload,
  assembleForSandbox,
  type OwnStages,
} from '../ownPicker/assemble.ts';
import type { Click, OwnTrace, PlainMesh } from '../ownPicker/chain.ts';
import { regrade } from '../regrade.ts';
import { explain } from '../runtimes/plain/explain.ts';
import { pack } from '../runtimes/plain/arguments.ts';
import { Preview, type Previewed } from '../runtimes/plain/Preview.ts';
import { loadFunction } from '../runtimes/plain/loadFunction.ts';
import { plain } from '../runtimes/plain/runtime.ts';
import type { Player } from '../runtimes/runtime.ts';
import { runtimeOf } from '../runtimes/runtimeOf.ts';
import type { Sandbox } from '../sandbox/Sandbox.ts';
import type { Case } from '../situation.ts';
import { explained, regradeOf, type Fault, type Regrade, type Verdict } from '../verdict.ts';

/** For a runtime's own code, on a slow connection. */
const FETCHING_MS = 120_000;

export class Jobs {
  private readonly engine: WebAssembly.Module;
  /** Follows the pointer, so it is kept from one job to the next. */
  private live: { readonly key: string; readonly preview: Preview } | null = null;
  private ownPicker: Sandbox | null = null;

  private readonly allow: (ms: number) => void;

  /** `allow` tells whoever watches for a stuck job how much longer to wait. */
  constructor(engine: WebAssembly.Module, allow: (ms: number) => void = () => undefined) {
    this.engine = engine;
    this.allow = allow;
  }

  async grade(exerciseId: string, code: string, seed: string): Promise<Verdict> {
    const exercise = exerciseById(exerciseId);
    return grade(exercise, code, seed, await this.load(exercise, code));
  }

  async regrade(exerciseId: string, code: string, seed: string, salt: string): Promise<Regrade> {
    const exercise = exerciseById(exerciseId);
    const { verdict, ...marks } = await regrade(
      exercise,
      code,
      { seed, salt },
      await this.load(exercise, code),
    );
    return { ...regradeOf(await this.explain(exerciseId, code, verdict, false)), ...marks };
  }

  /** The same verdict, with any slip and the code's own values. It takes longer, so a page shows the verdict first. */
  async explain(
    exerciseId: string,
    code: string,
    verdict: Verdict,
    withValues = true,
  ): Promise<Verdict> {
    const exercise = exerciseById(exerciseId);
    if (exercise.runtime !== 'plain' || verdict.kind === 'passed') return verdict;
    this.allow(plain.hardMs);
    return explained(
      verdict,
      await explain(exercise, code, verdict, { engine: this.engine, withValues }),
    );
  }

  /** Runs the code on what the figure shows now. */
  async preview(
    exerciseId: string,
    code: string,
    situation: Case,
    trace: Trace,
  ): Promise<Previewed | Fault> {
    if (this.live?.key !== exerciseId + code) {
      const exercise = exerciseById(exerciseId);
      if (exercise.runtime !== 'plain') throw new Error(`${exerciseId} has no figure.`);
      const player = await plain.load(exercise, code, this.engine);
      if (player.loaded.fault) return player.loaded.fault;
      this.live = { key: exerciseId + code, preview: new Preview(exercise, player) };
    }
    const result = await this.live.preview.at(situation, trace);
    if ('kind' in result) this.live = null;
    return result;
  }

  /** Loads the meshes once, for all later picks. */
  async loadOwnPicker(stages: OwnStages, meshes: readonly PlainMesh[]): Promise<Fault | null> {
    this.ownPicker = null;
    const { sandbox, loaded } = await loadFunction(assembleForSandbox(stages), 'run', this.engine);
    const fault = loaded.fault ?? sandbox.call(pack([{ meshes }])).fault;
    if (!fault) this.ownPicker = sandbox;
    return fault ?? null;
  }

  /** After a fault, load the picker again. */
  pickWithOwn(click: Click): OwnTrace | Fault {
    if (!this.ownPicker) throw new Error('The picker is not loaded.');
    this.ownPicker.renewAllowance();
    const { value, fault } = this.ownPicker.call(pack([{ click }]));
    if (fault) this.ownPicker = null;
    return fault ?? (value as OwnTrace);
  }

  ownPickerFile(stages: OwnStages, language: 'ts' | 'js' = 'ts'): string {
    return language === 'ts' ? assembleForDownload(stages) : assembleAsJavaScript(stages);
  }

  async fetchRuntime(name: string): Promise<void> {
    const runtime = runtimeOf({ runtime: name });
    this.allow(FETCHING_MS);
    await runtime.fetch?.();
    this.allow(runtime.hardMs);
  }

  private async load(exercise: Exercise, code: string): Promise<Player> {
    await this.fetchRuntime(exercise.runtime);
    return runtimeOf(exercise).load(exercise, code, this.engine);
  }
}
