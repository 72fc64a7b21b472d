import { plain } from './plain/runtime.ts';
import type { Runtime } from './runtime.ts';
import { three } from './three/runtime.ts';

const RUNTIMES: Readonly<Record<string, unknown>> = { plain, three };

/** An exercise's rules name their runtime, so the two always fit. */
export function runtimeOf({ runtime }: { readonly runtime: string }): Runtime {
  if (!Object.hasOwn(RUNTIMES, runtime)) throw new Error(`There is no runtime "${runtime}".`);
  return RUNTIMES[runtime] as Runtime;
}
