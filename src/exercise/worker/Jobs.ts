// What the sandbox's worker can be asked to do, in a browser or in Node.
import type { Trace } from '../../picker/trace.ts';
import { grade } from '../grade.ts';
import { exerciseById } from '../manifest.ts';
import { assembleForDownload, assembleForSandbox, type OwnStages } from '../ownPicker/assemble.ts';
import type { Click, OwnTrace, PlainMesh } from '../ownPicker/chain.ts';
import { regrade } from '../regrade.ts';
import { pack } from '../runtimes/plain/arguments.ts';
import { Preview, type Previewed } from '../runtimes/plain/Preview.ts';
import { loadFunction, plain } from '../runtimes/plain/runtime.ts';
import { runtimeOf } from '../runtimes/runtimeOf.ts';
import type { Sandbox } from '../sandbox/Sandbox.ts';
import type { Case } from '../situation.ts';
import type { Fault, Regrade, Verdict } from '../verdict.ts';

export class Jobs {
  private readonly engine: WebAssembly.Module;
  /** Follows the pointer, so it is kept from one job to the next. */
  private live: { readonly key: string; readonly preview: Preview } | null = null;
  private ownPicker: Sandbox | null = null;

  constructor(engine: WebAssembly.Module) {
    this.engine = engine;
  }

  async grade(exerciseId: string, code: string, seed: string): Promise<Verdict> {
    const exercise = exerciseById(exerciseId);
    return grade(exercise, code, seed, await runtimeOf(exercise).load(exercise, code, this.engine));
  }

  async regrade(exerciseId: string, code: string, seed: string, salt: string): Promise<Regrade> {
    const exercise = exerciseById(exerciseId);
    const player = await runtimeOf(exercise).load(exercise, code, this.engine);
    return regrade(exercise, code, { seed, salt }, player);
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
      const player = await plain.load(exercise, code, this.engine);
      if (player.loaded.fault) return player.loaded.fault;
      this.live = { key: exerciseId + code, preview: new Preview(exercise, player) };
    }
    const result = this.live.preview.at(situation, trace);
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

  ownPickerFile(stages: OwnStages): string {
    return assembleForDownload(stages);
  }
}
