import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import { asLocalCode } from '../sourceText.ts';
import type { Fault } from '../verdict.ts';
import asDataSource from './asData.js?raw';
import { withLineMarkers } from './errorLines.ts';
import { LIMITS, overLimit } from './limits.ts';
import { decode, decodeList, shownLogs } from './messages.ts';
import { readError, STUDENT_FILE, type Adviser } from './readError.ts';
import standInsSource from './standIns.js?raw';

/** What a runtime puts into a sandbox, before the student's code. */
export interface Provisions {
  /** The body of a function that returns `{ load, call }`. Both give JSON, and `call` may promise it. */
  readonly source: string;
  readonly adviseOn: Adviser;
  /** In place of the usual limits on time. */
  readonly allowance?: Allowance;
}

interface Allowance {
  readonly ticks: number;
  readonly softMs: number;
}

export interface Outcome {
  readonly value?: unknown;
  readonly fault?: Fault;
  /** The first list that the provisions gave to `sendNote`, if any. */
  readonly note?: readonly unknown[];
  readonly logs: readonly string[];
}

type Result = { value: QuickJSHandle; error?: undefined } | { error: QuickJSHandle };

const FIRST_PAGES = 256;
const COMMON_SOURCE = asLocalCode(asDataSource) + asLocalCode(standInsSource);

/**
 * One student's code, in a JavaScript engine of its own. That engine is compiled to WebAssembly and is
 * given nothing but `console.log` and its provisions. To be rid of a sandbox, drop it: its whole memory goes with it.
 */
export class Sandbox {
  private readonly context: QuickJSContext;
  private readonly inside: QuickJSHandle;
  private readonly memory: WebAssembly.Memory;
  private readonly adviseOn: Adviser;
  private readonly allowance: Allowance;
  /** Exactly as the engine got it, so that an error's line and column can be looked up. */
  private source = '';
  private logs: string[] = [];
  private note: string | undefined;
  private ticks = 0;
  private deadline = Infinity;

  static async open(wasmModule: WebAssembly.Module, provisions: Provisions): Promise<Sandbox> {
    const wasmMemory = new WebAssembly.Memory({
      initial: FIRST_PAGES,
      maximum: LIMITS.memoryPages,
    });
    const engine = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule, wasmMemory }),
    );
    return new Sandbox(engine.newContext(), wasmMemory, provisions);
  }

  private constructor(context: QuickJSContext, memory: WebAssembly.Memory, provisions: Provisions) {
    this.context = context;
    this.memory = memory;
    this.adviseOn = provisions.adviseOn;
    this.allowance = provisions.allowance ?? LIMITS;
    const sendLog = context.newFunction('sendLog', (json) => {
      if (this.logs.length <= LIMITS.logsPerCall) this.logs.push(context.getString(json));
    });
    const sendNote = context.newFunction('sendNote', (json) => {
      this.note ??= context.getString(json);
    });
    const source = `'use strict'; (sendLog, sendNote) => {
      ${COMMON_SOURCE} installStandIns(sendLog); ${provisions.source}
    }`;
    const prelude = context.evalCode(source, 'helpers.js', { type: 'global' }).unwrap();
    this.inside = context.callFunction(prelude, context.undefined, sendLog, sendNote).unwrap();

    context.runtime.setMaxStackSize(LIMITS.stackBytes);
    context.runtime.setInterruptHandler(() => {
      this.ticks++;
      return this.limitReached() !== null;
    });
  }

  /** All calls share one allowance of time, until this is called again. */
  renewAllowance(): void {
    this.ticks = 0;
    this.deadline = performance.now() + this.allowance.softMs;
  }

  /** Gives the provisions' `load` a function that runs this CommonJS module. */
  load(compiled: string, detail: string): Outcome {
    this.renewAllowance();
    // The wrapper adds no line before the code, so that errors name the student's own lines.
    this.source = `(function (exports, module, require) {${withLineMarkers(compiled)}\n})`;
    const { context } = this;
    return this.attempt(() => {
      const module = context.evalCode(this.source, STUDENT_FILE, { type: 'global' });
      return module.error
        ? module
        : context.callMethod(this.inside, 'load', [module.value, context.newString(detail)]);
    });
  }

  call(...details: string[]): Outcome {
    const { context } = this;
    return this.attempt(() => {
      const texts = details.map((text) => context.newString(text));
      const result = context.callMethod(this.inside, 'call', texts);
      for (const text of texts) text.dispose();
      return result.error ? result : this.settled(result.value);
    });
  }

  /** Runs the engine's waiting jobs, for as long as a promise needs them. Any other value is as it is. */
  private settled(value: QuickJSHandle): Result {
    const { context } = this;
    if (context.typeof(value) === 'string') return { value };
    const jobs = context.runtime.executePendingJobs();
    const state = context.getPromiseState(value);
    if (state.type === 'pending')
      return { error: jobs.error ?? context.newError('It never finished') };
    return state.type === 'rejected' ? { error: state.error } : { value: state.value };
  }

  private faultOf(thrown: unknown): Fault {
    // With no memory left, QuickJS cannot even make an error.
    const hasGrown = this.memory.buffer.byteLength > FIRST_PAGES * 65_536;
    if (hasGrown && (thrown === null || thrown === '')) return overLimit('memory');
    return readError(thrown, this.source, this.adviseOn);
  }

  private limitReached(): Fault | null {
    if (this.logs.length > LIMITS.logsPerCall) return overLimit('logs');
    return this.ticks > this.allowance.ticks || performance.now() > this.deadline
      ? overLimit('time')
      : null;
  }

  private attempt(run: () => Result): Outcome {
    this.logs = [];
    this.note = undefined;
    let outcome: Omit<Outcome, 'logs'>;
    try {
      const result = run();
      outcome = result.error
        ? {
            fault: this.limitReached() ?? this.faultOf(this.context.dump(result.error)),
          }
        : { value: decode(this.context.getString(result.value)) };
      (result.error ?? result.value).dispose();
    } catch (hostError) {
      // The engine itself gave way. Its owner must not use it again, as after any fault.
      const isStack = /stack|recursion/i.test(String(hostError));
      outcome = {
        fault:
          hostError instanceof SyntaxError
            ? readError(hostError, '', this.adviseOn)
            : overLimit(isStack ? 'recursion' : 'memory'),
      };
    }
    const fault = this.limitReached() ?? outcome.fault;
    return { ...outcome, fault, note: decodeList(this.note), logs: shownLogs(this.logs) };
  }
}
