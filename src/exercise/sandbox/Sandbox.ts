import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import { transform } from 'sucrase';
import watertightSource from '../../picker/watertight.ts?raw';
import { HELPER_SOURCE, HELPERS } from '../helperSource.ts';
import { PARAMETERS, type Misuse } from '../misuse.ts';
import { asLocalCode } from '../sourceText.ts';
import type { Fault } from '../verdict.ts';
import { compile } from './compile.ts';
import { withLineMarkers } from './errorLines.ts';
import insideSource from './inside.js?raw';
import { LIMITS, overLimit } from './limits.ts';
import { decode, encode, readMisuse, shownLogs } from './messages.ts';
import plainSource from './plain.js?raw';
import { readError, STUDENT_FILE } from './readError.ts';
import standInsSource from './standIns.js?raw';

export interface Outcome {
  readonly value?: unknown;
  readonly fault?: Fault;
  /** The first, if any. */
  readonly misuse?: Misuse;
  readonly logs: readonly string[];
}

const FIRST_PAGES = 256;

const PRELUDE = `'use strict'; (sendLog, sendMisuse) => {
  ${transform(HELPER_SOURCE + asLocalCode(watertightSource), { transforms: ['typescript'], disableESTransforms: true }).code}
  ${[plainSource, standInsSource, insideSource].map(asLocalCode).join('')}
  const helpers = { ${HELPERS.map(({ name }) => name).join()} };
  const parameters = ${JSON.stringify(PARAMETERS)};
  return start({ helpers, parameters, triangleTest: intersectWatertight, sendLog, sendMisuse });
}`;

/**
 * One student's code, in a JavaScript engine of its own. That engine is compiled to WebAssembly and is
 * given nothing but `console.log`. To be rid of a sandbox, drop it: its whole memory goes with it.
 */
export class Sandbox {
  private readonly context: QuickJSContext;
  private readonly inside: QuickJSHandle;
  private readonly memory: WebAssembly.Memory;
  /** Exactly as the engine got it, so that an error's line and column can be looked up. */
  private source = '';
  private logs: string[] = [];
  private misuse: string | undefined;
  private ticks = 0;
  private deadline = Infinity;

  static async open(wasmModule: WebAssembly.Module): Promise<Sandbox> {
    const wasmMemory = new WebAssembly.Memory({
      initial: FIRST_PAGES,
      maximum: LIMITS.memoryPages,
    });
    const engine = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule, wasmMemory }),
    );
    return new Sandbox(engine.newContext(), wasmMemory);
  }

  private constructor(context: QuickJSContext, memory: WebAssembly.Memory) {
    this.context = context;
    this.memory = memory;
    const sendLog = context.newFunction('sendLog', (json) => {
      if (this.logs.length <= LIMITS.logsPerCall) this.logs.push(context.getString(json));
    });
    const sendMisuse = context.newFunction('sendMisuse', (json) => {
      this.misuse ??= context.getString(json);
    });
    const prelude = context.evalCode(PRELUDE, 'helpers.js', { type: 'global' }).unwrap();
    this.inside = context.callFunction(prelude, context.undefined, sendLog, sendMisuse).unwrap();

    context.runtime.setMaxStackSize(LIMITS.stackBytes);
    context.runtime.setInterruptHandler(() => {
      this.ticks++;
      return this.limitReached() !== null;
    });
  }

  /** All calls share one allowance of time, until this is called again. */
  renewAllowance(): void {
    this.ticks = 0;
    this.deadline = performance.now() + LIMITS.softMs;
  }

  /** Runs a module, and keeps the function that it exports. */
  load(code: string, functionName: string): Outcome {
    const compiled = compile(code);
    return typeof compiled === 'string'
      ? this.loadCompiled(compiled, functionName)
      : { fault: compiled, logs: [] };
  }

  loadCompiled(compiled: string, functionName: string): Outcome {
    this.renewAllowance();
    // The wrapper adds no line before the code, so that errors name the student's own lines.
    this.source = `(function (exports, module, require) {${withLineMarkers(compiled)}\n})`;
    const { context } = this;
    const outcome = this.attempt(() => {
      const module = context.evalCode(this.source, STUDENT_FILE, { type: 'global' });
      return module.error
        ? module
        : context.callMethod(this.inside, 'load', [module.value, context.newString(functionName)]);
    });
    if (outcome.fault || outcome.value === true) return outcome;
    const message = `Nothing named \`${functionName}\` is exported. Start it with \`export function ${functionName}\`.`;
    return { ...outcome, fault: { kind: 'missing-export', message, line: null } };
  }

  /** `fields` are read from the result even if they are getters. Without them, a vector's and a ray's are. */
  call(args: readonly unknown[], fields: readonly string[] = []): Outcome {
    const { context } = this;
    return this.attempt(() => {
      const texts = [encode(args), fields.join()].map((text) => context.newString(text));
      const result = context.callMethod(this.inside, 'call', texts);
      for (const text of texts) text.dispose();
      return result;
    });
  }

  private faultOf(thrown: unknown): Fault {
    // With no memory left, QuickJS cannot even make an error.
    const hasGrown = this.memory.buffer.byteLength > FIRST_PAGES * 65_536;
    if (hasGrown && (thrown === null || thrown === '')) return overLimit('memory');
    return readError(thrown, this.source);
  }

  private limitReached(): Fault | null {
    if (this.logs.length > LIMITS.logsPerCall) return overLimit('logs');
    return this.ticks > LIMITS.ticks || performance.now() > this.deadline
      ? overLimit('time')
      : null;
  }

  private attempt(run: () => ReturnType<QuickJSContext['evalCode']>): Outcome {
    this.logs = [];
    this.misuse = undefined;
    let outcome: Omit<Outcome, 'logs'>;
    try {
      const result = run();
      outcome = result.error
        ? {
            fault: this.limitReached() ?? this.faultOf(this.context.dump(result.error)),
          }
        : { value: decode(this.context.getString(result.value)) };
      result.dispose();
    } catch (hostError) {
      // The engine itself gave way. Its owner must not use it again, as after any fault.
      const isStack = /stack|recursion/i.test(String(hostError));
      outcome = {
        fault:
          hostError instanceof SyntaxError
            ? readError(hostError, '')
            : overLimit(isStack ? 'recursion' : 'memory'),
      };
    }
    const fault = this.limitReached() ?? outcome.fault;
    return { ...outcome, fault, misuse: readMisuse(this.misuse), logs: shownLogs(this.logs) };
  }
}
